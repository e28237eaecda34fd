<script lang="ts">
  import { untrack } from 'svelte';
  import { clips } from '$lib/voice/clips.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { chosenLanguage } from '$lib/storage/settings.svelte';
  import OtherLanguage from './OtherLanguage.svelte';

  $effect(() => {
    chosenLanguage();
    void untrack(() => clips.download());
  });
  const counts = $derived({ kept: clips.kept, total: clips.total });
</script>

<svelte:window ononline={() => clips.download()} />

<div class="hint" data-clips={clips.status}>
  {#if clips.status === 'ready'}
    {t('clips.ready')}
  {:else if clips.status === 'incomplete'}
    <OtherLanguage />
    <p class="warning">{t('clips.incomplete', counts)}</p>
    <button class="button" onclick={() => clips.download()}>{t('clips.retry')}</button>
  {:else}
    <label class="row">
      {t('clips.downloading', counts)}
      <progress value={clips.kept} max={clips.total || 1}></progress>
    </label>
  {/if}
</div>

<style>
  button {
    margin-top: 0.5rem;
  }
  progress {
    accent-color: var(--gold);
  }
</style>
