<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { tipAt } from '$lib/views/tips';
  import { getBoard } from './board.svelte';

  const board = getBoard();
  const tip = $derived(board.is('nudged') ? tipAt(board.live) : null);
  const isCaptioned = $derived(board.script.some(({ say }) => say === tip));
</script>

{#if tip && !isCaptioned}<p role="status" data-nudge>{t(tip)}</p>{/if}

<style>
  p {
    color: var(--gold);
    font-weight: 600;
    text-wrap: balance;
  }
</style>
