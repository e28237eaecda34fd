<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Card } from '$lib/engine/cards';
  import type { Seat } from '$lib/engine/game';
  import { rulesOf } from '$lib/machines/ruleSets';
  import { stepId } from '$lib/record/position';

  import Ring from '$lib/ui/Ring.svelte';

  import { keepingUnchanged } from '$lib/ui/unchanged';
  import { awakeAt, hostView } from '$lib/views/host';
  import { answersIn, isUntold, judgeView } from '$lib/views/judge';

  import { getBoard } from '../board.svelte';
  import Scene from '../Scene.svelte';
  import TableFrame from '../TableFrame.svelte';
  import Docket from './Docket.svelte';
  import JudgedSeat from './JudgedSeat.svelte';
  import { refuseQuietly } from './refusal';
  import Ruling from './Ruling.svelte';

  let { notice }: { notice: string } = $props();

  const board = getBoard();

  const table = $derived(board.table);

  const host = $derived(
    board.showsSecrets ? hostView(board.snapshot, board.live.position.passed) : null
  );
  const awake = $derived(board.is('stepSecret') ? awakeAt(board.snapshot) : []);
  const judge = $derived(judgeView(board.live, board.showsSecrets));
  const picker = $derived(board.picker?.() ?? null);
  /** A ruling is for the judge to say, so it is larger than the bar's notices. */
  const isRuling = $derived(!!board.notice?.ruling);
  /** A foul is a move, but the scene goes on through it. */
  const scene = $derived(
    `${answersIn(board.live.position)}.${stepId(board.snapshot)} ${board.cards}`
  );

  /** Only the cards that matter are drawn, so that they can be found at a glance. */
  function cardOn(seat: Seat): Card | null {
    const card = host?.seats[seat - 1]?.card;
    return card && card.role.id !== rulesOf(table).plainRole ? card : null;
  }

  function foul(seat: Seat): void {
    if (isUntold(board.live, seat)) void refuseQuietly(board, seat);
    else board.send({ type: 'play.foul', seat });
  }

  const keepTiles = keepingUnchanged<
    (Omit<ComponentProps<typeof JudgedSeat>, 'onfoul'> & { tappable: boolean }) | undefined
  >();
  const tiles = $derived(
    keepTiles(
      table.seats.map((view, index) => {
        const [{ seat }, standing] = [view, judge.seats[index]];
        return (
          standing && {
            view,
            standing,
            card: cardOn(seat),
            markers: host?.seats[index]?.markers,
            shot: standing.untold,
            lit: table.floor === seat || awake.includes(seat),
            picked: picker?.picked.includes(seat),
            tappable: !picker || picker.targets.includes(seat)
          }
        );
      })
    )
  );
</script>

<TableFrame notice={isRuling ? '' : notice}>
  <div class={['bench', { ruled: isRuling }]}>
    <Docket nominees={judge.nominees} ruling={isRuling ? notice : ''} />
    <Ring count={table.seats.length} form="judged">
      {#key scene}<Scene />{/key}
      {#if isRuling}<Ruling text={notice} inside />{/if}
      {#snippet tile(seat)}
        {const shown = $derived(tiles[seat - 1])}
        {#if shown}
          <JudgedSeat
            {...shown}
            onclick={shown.tappable ? () => board.tapSeat(seat) : undefined}
            onfoul={() => foul(seat)}
          />
        {/if}
      {/snippet}
    </Ring>
  </div>
</TableFrame>

<style>
  .bench {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  /* In a grid the step takes what room is left, so that no seat moves under the judge's finger. */
  @media (min-height: 30.01em) {
    .bench :global(.grid.grid) {
      gap: 0.4rem;
    }
    .bench :global(.grid.grid > .middle) {
      flex: 1 1 0;
      min-height: 14rem;
    }
    .bench :global(.grid .stage) {
      gap: 0.25rem;
      min-height: 0;
      padding: 0.4rem;
    }
  }
  /* Here a ruling lies over the step's words, and half a line would only confuse. */
  @media (width < 46rem), (width < 66rem) and (orientation: landscape) {
    .ruled :global(.body > div:has(.lines)) {
      visibility: hidden;
    }
  }
  .bench :global(.grid .body) {
    gap: 0.4rem;
  }
  .bench :global(.grid .lines) {
    --scale: 0.82;
  }
  .bench :global(.grid.grid .seats) {
    gap: 0.3rem;
    padding-bottom: 0;
  }
</style>
