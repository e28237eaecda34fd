<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { respellTable } from '$lib/club/seatChange';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { language, t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { loadTypefaces } from '$lib/platform/typefaces';
  import { provideBoard } from '$lib/play/board.svelte';
  import { answerWatchers } from '$lib/play/chartChannel';
  import { keepTownPosted } from '$lib/play/townFeed.svelte';
  import { holdOffTaps } from '$lib/ui/controls/doubleTap';
  import { timeOf } from '$lib/ui/scenery/timeOfDay';
  import { noticeText } from '$lib/messages/text/words';
  import { provideWorld } from '$lib/ui/scenery/world';
  import { voice } from '$lib/voice/voice.svelte';
  import Dialogs from '../dialogs/Dialogs.svelte';
  import HostedTable from '../host/HostedTable.svelte';
  import JudgeTable from '../host/JudgeTable.svelte';
  import SilentCard from '../host/SilentCard.svelte';
  import Mirrored from '../mirror/Mirrored.svelte';
  import { mirroring } from '../mirror/mirroring.svelte';
  import Codes from '../private/Codes.svelte';
  import Look from '../private/Look.svelte';
  import NightTable from '../private/NightTable.svelte';
  import Round from '../private/Round.svelte';
  import TellCard from '../private/TellCard.svelte';
  import HeldUpCard from './HeldUpCard.svelte';
  import Lesson from './Lesson.svelte';
  import PauseByTouch from './PauseByTouch.svelte';
  import PausedCover from './PausedCover.svelte';
  import Scene from './Scene.svelte';
  import Seats from './Seats.svelte';
  import SoundCheck from './SoundCheck.svelte';
  import StayAwake from './StayAwake.svelte';
  import TableFrame from './TableFrame.svelte';

  const board = provideBoard();
  const world = provideWorld(() => rulesOf(board.table));
  const phase = $derived(board.table.phase);
  const covered = $derived(!board.is('playing'));
  const showsSeats = $derived(board.is('seats') && !board.is('round') && !board.is('showingCard'));
  // A notice can name a secret move that was undone, so a mirrored screen shows none.
  const told = $derived(mirroring.isOn ? null : board.notice);
  const notice = $derived(told?.warning ? t(told.warning) : noticeText(told, board.table.seats));
  /** The table and a look have their own place for a notice. On another private screen it would cover the name. */
  const hasRoomForNotice = $derived(covered || (board.is('round') && !board.is('ownScreen')));

  // The address follows the game and adds no history entry. Changing the address never moves the game.
  $effect(() => replaceState(resolve(`/play/${phase}/`), {}));

  $effect.pre(() => {
    void [board.key, covered, showsSeats];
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

  // The layout shows questions, so one about this game would stay open after the game had closed.
  onDestroy(() => asking.open?.answer(false));

  onMount(() => loadTypefaces(board.table.seats));
  onMount(keepTownPosted);
  onMount(answerWatchers);
  onDestroy(() => board.send({ type: 'pause' }));
</script>

<svelte:head><title>{t(world().title)}</title></svelte:head>

<!-- A hidden page is paused, because the app switcher keeps a picture of it. -->
<svelte:document onvisibilitychange={() => document.hidden && board.send({ type: 'pause' })} />

{#if !covered && board.isAsleep && showsSeats}<PauseByTouch />{/if}

<div
  data-scene={covered ? 'paused' : board.table.scene}
  data-saving={board.is('saving')}
  data-writing={board.isWriting}
  data-speaking={voice.busy}
>
  {#if mirroring.isOn}
    <Mirrored />
  {:else if covered}
    <PausedCover />
  {:else if board.code || board.linker}
    <Codes {notice} />
  {:else if board.is('round')}
    <Round />
  {:else if board.teller && board.step.kind === 'realCards'}
    <TellCard seat={board.teller} deck={board.step.deck} />
  {:else if board.is('look')}
    <Look {notice} />
  {:else if board.is('lesson')}
    <Lesson />
  {:else if board.is('soundCheck')}
    <SoundCheck />
  {:else if board.is('heldUp')}
    <HeldUpCard />
  {:else if board.is('showingCard')}
    <SilentCard />
  {:else if board.judge && (phase === 'day' || phase === 'night')}
    <JudgeTable {notice} />
  {:else}
    <TableFrame {notice}>
      {#if board.is('hosted')}
        <HostedTable />
      {:else if board.isDark && board.step.kind !== 'looks'}
        <NightTable />
      {:else}
        <Seats picker={board.picker}><Scene view={board.step} /></Seats>
      {/if}
    </TableFrame>
  {/if}
  <div class={phase === 'night' || (!covered && showsSeats) ? timeOf(board.table) : undefined}>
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
