<script lang="ts">
  import { asset } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import { NOTICES, type Notice } from '$lib/platform/notices';
  import Page from '$lib/ui/pages/Page.svelte';

  const loading: Promise<Notice[]> = fetch(asset(`/${NOTICES}`)).then((answer) => answer.json());
</script>

<Page title={t('notices.title')} back="/settings/">
  <p>{t('settings.credits')}</p>
  <p class="hint">{t('notices.text')}</p>
  {#await loading then notices}
    <div class="panel" lang="en">
      {#each notices as { name, identifier, text } (name)}
        <details>
          <summary>{name} <span class="hint">{identifier}</span></summary>
          <pre>{text}</pre>
        </details>
      {/each}
    </div>
  {:catch}
    <p class="warning" role="alert">{t('notices.unloaded')}</p>
  {/await}
</Page>

<style>
  details + details {
    border-top: 1px solid var(--line);
  }
  summary {
    padding-block: 0.85rem;
    cursor: pointer;
  }
  span {
    white-space: nowrap;
  }
  pre {
    padding-bottom: 1rem;
    font: inherit;
    font-size: 0.85rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
