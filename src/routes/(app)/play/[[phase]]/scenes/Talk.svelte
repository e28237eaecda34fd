<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { goOn, note } from '$lib/play/changes';
  import { t } from '$lib/messages/index.svelte';
  import { clock } from '$lib/messages/phrases';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const ADDED_SECONDS = 30;

  const { game } = getBoard();
  const { countdown } = game;
  const { name, awaits } = game.step;
  const { speaker, game: facts } = game.snapshot.context;

  const seconds = $derived(countdown.seconds ?? 0);
  const afterDefence = speaker + 1 < facts.suspects.length ? 'day.nextSpeaker' : 'day.toMainVote';
  const next =
    name === 'defence' ? afterDefence : awaits === 'suspects' ? 'day.toFirstVote' : 'day.toVote';

  function toSuspects(): void {
    void game.change((live) => {
      const after = goOn(live);
      return after && note({ shortlist: [] })(after);
    }, game.key);
  }
</script>

<Stage main={{ label: t(next), run: () => game.next() }}>
  <div class={['timer', { over: seconds === 0 }]}>
    <button
      class="button icon"
      aria-label={t(countdown.running ? 'timer.pause' : 'timer.start')}
      disabled={seconds === 0}
      onclick={() => (countdown.running ? countdown.pause() : countdown.start())}
    >
      {#if countdown.running}<Pause />{:else}<Play />{/if}
    </button>
    <p class="display" role="timer">{clock(seconds)}</p>
    <button class="button icon" onclick={() => countdown.add(ADDED_SECONDS)}>
      {t('timer.addShort')}<span class="unseen">{t('timer.add')}</span>
    </button>
    <span class="fuse" style:--left={Math.min(1, seconds / countdown.total)}></span>
  </div>
  <p class="warning" role="status">{seconds === 0 ? t('say.timeUp') : ''}</p>
  {#snippet others()}
    {#if awaits === 'suspects'}<button class="button" onclick={toSuspects}>
        {t('day.toSuspects')}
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
    color: var(--clan);
  }
  .fuse {
    flex-basis: 100%;
    height: 3px;
    margin-top: 0.5rem;
    background: linear-gradient(var(--gold) 0 0) 0 / calc(var(--left) * 100%) no-repeat var(--line);
  }
</style>
