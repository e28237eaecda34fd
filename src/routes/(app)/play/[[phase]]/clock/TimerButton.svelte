<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';

  let { seconds }: { seconds: number } = $props();

  const board = getBoard();
  const going = $derived(board.is('timerRunning') || board.is('timerWaiting'));
</script>

<button
  class="button icon"
  aria-label={t(going ? 'timer.pause' : 'timer.start')}
  disabled={seconds === 0}
  onclick={() => board.send({ type: going ? 'stopTimer' : 'startTimer' })}
>
  {#if going}<Pause />{:else}<Play />{/if}
</button>
