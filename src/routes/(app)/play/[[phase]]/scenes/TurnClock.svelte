<script lang="ts">
  import { clock } from '$lib/messages/phrases';
  import { getBoard } from '../board.svelte';

  const { narrator } = getBoard().game;
</script>

{#if narrator.secondsLeft !== null}<p class="display" role="timer">
    {clock(narrator.secondsLeft)}
  </p>{/if}

<style>
  p {
    color: var(--muted);
    font-size: 1.75rem;
    font-variant-numeric: lining-nums tabular-nums;
  }
</style>
