<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { respellTable } from '$lib/club/seatChange';
  import type { GameActor } from '$lib/machines/session/gameActor';
  import { rulesOf } from '$lib/machines/ruleSets';
  import { language, t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { loadTypefaces } from '$lib/platform/typefaces';
  import { answerWatchers } from '$lib/play/chartChannel';
  import { session } from '$lib/play/session';
  import { keepTownPosted } from '$lib/play/townCrier.svelte';
  import { holdOffTaps } from '$lib/ui/doubleTap';
  import { timeOf } from '$lib/ui/timeOfDay';
  import { noticeText } from '$lib/ui/words';
  import { voice } from '$lib/voice/voice.svelte';
  import { Board, setBoard } from './board.svelte';
  import Dialogs from './Dialogs.svelte';
  import HeldUpCard from './HeldUpCard.svelte';
  import JudgeTable from './judge/JudgeTable.svelte';
  import Lesson from './Lesson.svelte';
  import Look from './Look.svelte';
  import PauseByTouch from './PauseByTouch.svelte';
  import Mirrored from './mirror/Mirrored.svelte';
  import { mirroring } from './mirror/mirroring.svelte';
  import PausedCover from './PausedCover.svelte';
  import Round from './round/Round.svelte';
  import SilentCard from './SilentCard.svelte';
  import SoundCheck from './SoundCheck.svelte';
  import StayAwake from './StayAwake.svelte';
  import Table from './Table.svelte';

  let { game }: { game: GameActor } = $props();

  const board = setBoard(new Board(untrack(() => game)));
  const phase = $derived(board.step.phase);
  const isJudged = $derived(
    !!rulesOf(board.table).judging && (phase === 'day' || phase === 'night')
  );
  const covered = $derived(!board.is('playing'));
  const screen = $derived(board.screen);
  // A notice can name the secret move that was undone.
  const told = $derived(mirroring.isOn ? null : board.notice);
  const notice = $derived(told?.warning ? t(told.warning) : noticeText(told, board.table.seats));
  /** The table has it in its bar, and a look in its heading. On any other private screen it would cover the name. */
  const hasRoomForNotice = $derived(covered || (screen === 'round' && !board.is('ownScreen')));
  let failure: Error | null = $state.raw(null);

  // The state picks the address, and replaces history: the address never moves the game.
  $effect(() => replaceState(resolve(`/play/${phase}/`), {}));

  $effect.pre(() => {
    void [board.key, covered, screen];
    board.dialog = null;
    untrack(() => {
      if (board.notebook?.uncovered) board.notebook = { page: board.notebook.page };
    });
  });
  $effect.pre(() => {
    void [board.key, covered];
    holdOffTaps();
  });

  $effect(() => {
    language();
    void respellTable();
  });

  // Thrown here, it reaches the page that offers Resume and Export.
  $effect(() => {
    if (failure) throw failure;
  });

  // The layout shows questions, so one about this game would outlast it.
  onDestroy(() => asking.open?.answer(false));

  onMount(() => session.on('failure', ({ error }) => (failure = error)).unsubscribe);
  onMount(() => loadTypefaces(board.table.seats));
  onMount(keepTownPosted);
  onMount(answerWatchers);
  onMount(
    () => () => session.getSnapshot().context.game === game && session.send({ type: 'pause' })
  );
</script>

<!-- The app switcher keeps a picture of a hidden page. -->
<svelte:document onvisibilitychange={() => document.hidden && board.send({ type: 'pause' })} />

{#if !covered && board.isDark && screen === 'table' && board.step.eyes}<PauseByTouch />{/if}

<div
  data-scene={covered ? 'paused' : board.table.scene}
  data-saving={board.is('saving')}
  data-writing={board.writing}
  data-speaking={voice.busy}
>
  {#if mirroring.isOn}
    <Mirrored />
  {:else if covered}
    <PausedCover />
  {:else if screen === 'round'}
    <Round />
  {:else if screen === 'look'}
    <Look {notice} />
  {:else if screen === 'lesson'}
    <Lesson />
  {:else if screen === 'soundCheck'}
    <SoundCheck />
  {:else if screen === 'heldUp'}
    <HeldUpCard />
  {:else if screen === 'shownSilently'}
    <SilentCard />
  {:else if isJudged}
    <JudgeTable {notice} />
  {:else}
    <Table {notice} />
  {/if}
  <div
    class={phase === 'night' || (!covered && screen === 'table') ? timeOf(board.table) : undefined}
  >
    <Dialogs />
    <StayAwake />
    <p class={hasRoomForNotice ? 'notice' : 'unseen'} role="status">{notice}</p>
  </div>
</div>

<style>
  .unseen {
    top: 0;
  }
  .notice:not(:empty) {
    position: fixed;
    top: 0.35rem;
    left: 50%;
    width: max-content;
    max-width: 90vw;
    padding: 0.55rem 1.25rem;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--panel);
    font-weight: 600;
    translate: -50%;
    pointer-events: none;
  }
</style>
