<script lang="ts">
  import { device } from '$lib/play/device';
  import { getBoard } from '$lib/play/board.svelte';

  /** The bar fills while the host reads aloud, and then empties with the `seconds` left. */
  let { seconds }: { seconds: number } = $props();

  const board = getBoard();
  const timer = $derived(board.timer);
  const reading = $derived(board.is('timerWaiting') && !board.speaks);
</script>

<span class="time-bar">
  {#key timer?.key}
    <span
      class={{ reading }}
      style:scale="{Math.min(1, seconds / (timer?.seconds || 1))} 1"
      style:--reading={reading ? `${device.readingTime(board.script)}ms` : undefined}
    ></span>
  {/key}
</span>

<style>
  .time-bar {
    flex-basis: 100%;
    height: 3px;
    margin-top: 0.5rem;
    background: var(--line);
  }
  .time-bar span {
    display: block;
    height: 100%;
    background: var(--gold);
    transform-origin: left;
  }
  @media (prefers-reduced-motion: no-preference) {
    .reading {
      animation: fill var(--reading) linear;
    }
  }
  @keyframes fill {
    from {
      scale: 0 1;
    }
  }
</style>
