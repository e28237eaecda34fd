<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { untrack } from 'svelte';
  import { stepOf } from '$lib/machines/game';
  import { t } from '$lib/messages/index.svelte';
  import { clock } from '$lib/messages/phrases';
  import { secondsLeft } from '$lib/play/clock.svelte';
  import { advance } from '$lib/record/position';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const ADDED_SECONDS = 30;

  const board = getBoard();
  const step = untrack(() => board.step);
  const { onward = 'stage.next', skip } = step.prompt === 'speech' ? step : {};
  const after = untrack(() => advance(board.live.position));
  const next = after && stepOf(after.snapshot).name === step.name ? 'day.nextSpeaker' : onward;

  const timer = $derived(board.session.context.timer);
  const left = secondsLeft(() => timer);
  const seconds = $derived(left.current ?? 0);
  const running = $derived(board.is('timerRunning'));
</script>

<Stage main={{ label: t(next), run: () => board.next() }}>
  <div class={['timer', { over: seconds === 0 }]}>
    <button
      class="button icon"
      aria-label={t(running ? 'timer.pause' : 'timer.start')}
      disabled={seconds === 0}
      onclick={() => board.send({ type: running ? 'stopTimer' : 'startTimer' })}
    >
      {#if running}<Pause />{:else}<Play />{/if}
    </button>
    <p class="display" role="timer">{clock(seconds)}</p>
    <button
      class="button icon"
      onclick={() => board.send({ type: 'addTime', seconds: ADDED_SECONDS })}
    >
      {t('timer.addShort')}<span class="unseen">{t('timer.add')}</span>
    </button>
    <span class="fuse" style:--left={Math.min(1, seconds / (timer?.seconds ?? 1))}></span>
  </div>
  <p class="warning" role="status">{seconds === 0 ? t('say.timeUp') : ''}</p>
  {#snippet others()}
    {#if skip}<button class="button" onclick={() => board.answer({ type: 'play.skip' })}>
        {t(skip)}
      </button>{/if}
  {/snippet}
</Stage>

<style>
  .timer {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    align-items: center;
    justify-content: center;
  }
  .timer .button {
    width: 3.75rem;
    height: 3.75rem;
    border-color: var(--edge);
    border-radius: 50%;
    font-size: 0.9rem;
  }
  [role='timer'] {
    font-size: clamp(4rem, 16vmin, 9rem);
    font-variant-numeric: lining-nums tabular-nums;
    line-height: 1;
  }
  .over [role='timer'] {
    color: var(--killers);
  }
  .fuse {
    flex-basis: 100%;
    height: 3px;
    margin-top: 0.5rem;
    background: linear-gradient(var(--gold) 0 0) 0 / calc(var(--left) * 100%) no-repeat var(--line);
  }
</style>
