<script lang="ts">
  import { putAway } from '$lib/play/session';
  import { unsaved } from '$lib/storage/unsaved.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { isHeld } from '$lib/platform/locks';
  import { offline } from '$lib/platform/offline.svelte';

  let busy = $state(false);

  async function update(): Promise<void> {
    // A finished game may still be on this window's table.
    await putAway();
    busy = await isHeld();
    if (!busy && unsaved.games.length === 0) await offline.takeUpdate();
  }
</script>

<!-- Restarting would lose a game that is only in memory. -->
{#if unsaved.games.length === 0}
  {#if busy}<p role="status">{t('update.busy')}</p>{/if}
  <button class="button" onclick={update}>{t('update.offer')}</button>
{/if}
