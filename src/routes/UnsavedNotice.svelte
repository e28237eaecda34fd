<script lang="ts">
  import { onMount } from 'svelte';
  import { takeInSpareCopies } from '$lib/storage/store';
  import { exportGame } from '$lib/transfer/export';
  import { unsaved } from '$lib/storage/unsaved.svelte';
  import { t } from '$lib/messages/index.svelte';

  /** Milliseconds between tries. */
  const RETRY = 2000;

  // A game that an earlier page left unsaved has no saver in this page, so the retries happen here.
  onMount(() => {
    const timer = setInterval(takeInSpareCopies, RETRY);
    return () => clearInterval(timer);
  });

  async function exportAll(): Promise<void> {
    for (const { id } of unsaved.games) await exportGame(id);
  }
</script>

<!-- This makes the browser ask before it closes the only copy of a game. -->
<svelte:window onbeforeunload={(event) => unsaved.isOnlyInMemory && event.preventDefault()} />

<div class="unsaved" role="alert">
  <p>{t(unsaved.isOnlyInMemory ? 'unsaved.onlyHere' : 'unsaved.notice')}</p>
  <button class="button" onclick={exportAll}>{t('common.export')}</button>
</div>

<style>
  /* The game's screen gets the height that this notice leaves. */
  .unsaved ~ :global(*) {
    --notice: 3.5rem;
  }
  .unsaved {
    position: relative;
    z-index: 1;

    display: flex;
    gap: 0.75rem;
    align-items: center;
    justify-content: center;
    min-height: 3.5rem;
    padding: 0 0.75rem;
    background: #2c0d0c;
    color: var(--warning);
    font-size: 0.85rem;
    line-height: 1.2;
  }
  .button {
    flex: none;
  }
</style>
