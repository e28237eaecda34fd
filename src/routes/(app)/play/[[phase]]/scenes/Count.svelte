<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '../board.svelte';
  import Fuse from './Fuse.svelte';
  import StartNow from './StartNow.svelte';

  /** The seconds that a host counts in silence, after an announcement. */
  let { seconds }: { seconds: number } = $props();

  const board = getBoard();
  const going = $derived(board.is('timerRunning') || board.is('timerWaiting'));
</script>

<div class="count">
  <button
    class="button icon"
    aria-label={t(going ? 'timer.pause' : 'timer.start')}
    disabled={seconds === 0}
    onclick={() => board.send({ type: going ? 'stopTimer' : 'startTimer' })}
  >
    {#if going}<Pause />{:else}<Play />{/if}
  </button>
  <StartNow><p class="display" role="timer">{seconds}</p></StartNow>
  <Fuse {seconds} />
</div>

<style>
  .count {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    width: 8rem;
    color: var(--gold);
  }
  .button {
    border-color: var(--edge);
    border-radius: 50%;
  }
  p {
    width: 4rem;
    font-size: 4rem;
    font-variant-numeric: lining-nums;
    line-height: 1;
  }
</style>
