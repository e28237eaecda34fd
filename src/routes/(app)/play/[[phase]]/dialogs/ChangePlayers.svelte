<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { startChange } from '$lib/setup/changePlayers';

  const board = getBoard();

  async function change(): Promise<void> {
    await startChange(board.id);
    await goto(resolve('/setup/'));
  }
</script>

{#if board.mayChangePlayers}
  <button class="button" onclick={change}>{t('setup.change')}</button>
{/if}
