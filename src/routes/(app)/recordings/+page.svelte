<script lang="ts">
  import Mic from '@lucide/svelte/icons/mic';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onMount } from 'svelte';
  import { Studio } from '$lib/voice/studio.svelte';
  import { clipTexts, scriptOf } from '$lib/messages/clips';
  import { messages, t } from '$lib/messages/index.svelte';
  import Page from '$lib/ui/Page.svelte';

  const studio = new Studio();
  const lines = $derived([...clipTexts(scriptOf(messages()))]);

  onMount(() => {
    void studio.list();
    return () => void studio.stop();
  });
</script>

<Page title={t('record.title')} back="/settings/">
  <p>{t('record.text')}</p>
  <p class="hint">{t('record.count', { recorded: studio.recorded.length, total: lines.length })}</p>
  {#if studio.problem}<p class="panel warning problem" role="alert">{t(studio.problem)}</p>{/if}
  <ul class="panel">
    {#each lines as [key, line] (key)}
      {const own = $derived(studio.recorded.includes(key))}
      <li>
        <p>
          {line}
          {#if own}<span class="eyebrow">{t('record.own')}</span>{/if}
        </p>
        {#if own}
          <button
            class="button icon"
            aria-label={t('record.delete', { line })}
            onclick={() => studio.delete(key)}
          >
            <Trash />
          </button>
        {/if}
        <button
          class="button icon"
          aria-label={t('record.hear', { line })}
          onclick={() => studio.hear(key, line)}
        >
          <Play />
        </button>
        <button
          class="button icon"
          aria-pressed={studio.recording === key}
          aria-label={studio.recording === key ? t('record.stop') : t('record.start', { line })}
          onclick={() => (studio.recording === key ? studio.stop() : studio.record(key))}
        >
          {#if studio.recording === key}<Square fill="var(--killers)" />{:else}<Mic />{/if}
        </button>
      </li>
    {/each}
  </ul>
</Page>

<style>
  ul {
    padding-block: 0.25rem;
  }
  li {
    display: flex;
    align-items: center;
    padding-block: 0.15rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li p {
    flex: 1;
  }
  .problem {
    position: sticky;
    top: 0.5rem;
  }
</style>
