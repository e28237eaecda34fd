<script lang="ts">
  import { clock } from '$lib/messages/phrases';
  import { secondsLeft } from '$lib/play/clock.svelte';
  import { getBoard } from '$lib/play/board.svelte';

  const board = getBoard();
  const closesAt = $derived(board.turn.closesAt);
  const seconds = secondsLeft(() => (closesAt === null ? null : { left: closesAt, since: 0 }));
</script>

{#if seconds.current !== null}<p class="display" role="timer">{clock(seconds.current)}</p>{/if}

<style>
  p {
    color: var(--muted);
    font-size: 1.75rem;
    font-variant-numeric: lining-nums tabular-nums;
  }
</style>
