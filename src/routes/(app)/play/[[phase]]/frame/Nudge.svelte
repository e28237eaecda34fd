<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import OtherLanguage from '$lib/ui/pages/OtherLanguage.svelte';

  const board = getBoard();
  const tip = $derived(board.tip);
</script>

{#if tip && !board.isTipInScript}<p role="status" data-nudge>{t(tip)}</p>{/if}
<!-- The language can be changed on any day, and at night nobody could read this. -->
{#if board.speaks && board.table.phase === 'day'}<OtherLanguage />{/if}

<style>
  p {
    color: var(--gold);
    font-weight: 600;
    text-wrap: balance;
  }
</style>
