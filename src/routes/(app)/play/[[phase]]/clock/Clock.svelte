<script lang="ts">
  import { WARNING_SECONDS } from '$lib/flow/timer';
  import { t } from '$lib/messages/index.svelte';
  import { clock } from '$lib/messages/phrases';
  import { secondsLeft } from '$lib/play/clock.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import TimeBar from './TimeBar.svelte';
  import StartNow from './StartNow.svelte';
  import TimerButton from './TimerButton.svelte';

  const ADDED_SECONDS = 30;

  let { small = false }: { small?: boolean } = $props();

  const board = getBoard();
  const timer = $derived(board.timer);
  const left = secondsLeft(() => timer);
  const seconds = $derived(left.current ?? 0);

  const waiting = $derived(board.is('timerWaiting'));

  const ending = $derived(!!timer?.warns && seconds <= WARNING_SECONDS);
</script>

{#if timer}
  <div class={['timer', { small, ending, over: seconds === 0 }]}>
    <TimerButton {seconds} />
    <StartNow><p class="display" role="timer">{clock(seconds)}</p></StartNow>
    <button
      class="button icon"
      onclick={() => board.send({ type: 'addTime', seconds: ADDED_SECONDS })}
    >
      {t('timer.addShort')}<span class="unseen">{t('timer.add')}</span>
    </button>
    <TimeBar {seconds} />
  </div>
  <p class={[waiting ? 'hint' : 'warning', 'note', { unseen: small }]} role="status">
    {waiting
      ? t('timer.waits')
      : seconds === 0
        ? t('say.timeUp')
        : ending
          ? t('say.tenSeconds')
          : ''}
  </p>
{/if}

<style>
  .timer {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    align-items: center;
    justify-content: center;
  }
  .timer > :global(.button) {
    width: 3.75rem;
    height: 3.75rem;
    border-color: var(--edge);
    border-radius: 50%;
    font-size: 0.9rem;
  }
  [role='timer'] {
    font-size: calc(clamp(4rem, 14vmin, 8rem) * var(--room, 1));
    font-variant-numeric: lining-nums tabular-nums;
    line-height: 1;
  }
  .small [role='timer'] {
    font-size: clamp(2.25rem, 7vmin, 3.5rem);
  }
  .small > :global(.button) {
    width: var(--target);
    height: var(--target);
    font-size: 0.75rem;
  }
  /* The empty line keeps its height, so that the clock does not move when the warning comes. */
  .note {
    min-height: 1.4em;
  }

  .ending [role='timer'],
  .over [role='timer'] {
    color: var(--killers);
  }
</style>
