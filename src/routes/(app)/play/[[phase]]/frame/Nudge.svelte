<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';

  const board = getBoard();
  const tip = $derived(board.tip);
</script>

{#if tip && !board.isTipInScript}<p role="status" data-nudge>{t(tip)}</p>{/if}

<style>
  p {
    color: var(--gold);
    font-weight: 600;
    text-wrap: balance;
  }
</style>
