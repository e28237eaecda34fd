<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import { recordHeld } from '$lib/play/session';
  import { mayChangePlayers, startChange } from '$lib/setup/changePlayers';
  import { getBoard } from './board.svelte';

  const board = getBoard();

  async function change(): Promise<void> {
    const record = recordHeld(board.id);
    if (!record) return;
    await startChange(record);
    await goto(resolve('/setup/'));
  }
</script>

{#if mayChangePlayers(board.live.record, board.live.position.moves)}
  <button class="button" onclick={change}>{t('setup.change')}</button>
{/if}
