<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { onMount, untrack } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import type { RunningGame } from '$lib/play/game.svelte';
  import { keepTownPosted } from '$lib/play/townCrier.svelte';
  import { voice } from '$lib/voice/voice.svelte';
  import { stepOf } from '$lib/machines/game';
  import { PHASE_OF } from '$lib/machines/step';
  import { stayAwake } from '$lib/platform/wakeLock';
  import { holdOffTaps } from '$lib/ui/doubleTap';
  import { caption } from '$lib/ui/words';
  import { Board, setBoard } from './board.svelte';
  import Dialogs from './Dialogs.svelte';
  import Look from './Look.svelte';
  import PausedCover from './PausedCover.svelte';
  import ShownCard from './ShownCard.svelte';
  import SoundCheck from './SoundCheck.svelte';
  import Table from './Table.svelte';

  let { game }: { game: RunningGame } = $props();
  const board = setBoard(new Board(untrack(() => game)));

  // The state picks the address, and replaces history: the address never moves the game.
  const phase = $derived(useSelector(game.actor, (snapshot) => PHASE_OF[stepOf(snapshot).name]));
  $effect(() => replaceState(resolve(`/play/${$phase}/`), {}));

  $effect.pre(() => {
    void [game.key, game.paused];
    board.aside = board.dialog = null;
    holdOffTaps();
  });

  $effect(() => {
    const { failure } = game;
    if (!failure) return;
    untrack(() => (board.game.failure = null));
    throw failure;
  });

  onMount(stayAwake);
  onMount(keepTownPosted);
  onMount(() => () => board.game.pause());
</script>

<!-- The app switcher keeps a picture of a hidden page. -->
<svelte:document onvisibilitychange={() => document.hidden && game.pause()} />

<div
  data-scene={game.paused ? 'paused' : game.table.scene}
  data-saving={game.saving}
  data-speaking={voice.busy}
>
  {#if game.paused}
    <PausedCover reason={game.paused} />
  {:else if board.aside?.kind === 'look'}
    <Look {...board.aside} />
  {:else if board.aside?.kind === 'soundCheck'}
    <SoundCheck />
  {:else if board.aside}
    <ShownCard aside={board.aside} />
  {:else}
    <Table />
  {/if}
  <div class={{ night: game.table.phase === 'night' }}>
    <Dialogs />
    <p class="notice" role="status">
      {game.narrator.notice ? caption(game.narrator.notice, game.table.seats) : ''}
    </p>
  </div>
</div>

<style>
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
