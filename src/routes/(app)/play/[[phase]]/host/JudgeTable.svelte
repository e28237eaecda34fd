<script lang="ts">
  import type { Card } from '$lib/engine/cards';
  import type { Seat } from '$lib/engine/game';
  import { Secrets } from '$lib/play/secrets.svelte';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { getBoard } from '$lib/play/board.svelte';
  import Ring from '$lib/ui/seats/Ring.svelte';
  import TableFrame from '../frame/TableFrame.svelte';
  import JudgedSeat from '../judge/JudgedSeat.svelte';
  import Nominees from '../judge/Nominees.svelte';
  import Ruling from '../judge/Ruling.svelte';
  import HostScene from './HostScene.svelte';

  let { notice }: { notice: string } = $props();

  const board = getBoard();

  const table = $derived(board.table);

  const secrets = new Secrets();
  const judge = $derived(secrets.judge ?? board.judge);
  const picker = $derived(board.picker ?? secrets.picker);
  /** The judge must say a ruling aloud, so it is shown larger than the bar's notices. */
  const isRuling = $derived(!!board.notice?.ruling);

  /** Only the cards that matter are drawn, so that they can be found at a glance. */
  function cardOn(seat: Seat): Card | null {
    const card = secrets.allRoles?.seats[seat - 1]?.card;
    return card && card.role.id !== rulesOf(table).plainRole ? card : null;
  }
</script>

<TableFrame notice={isRuling ? '' : notice}>
  <div class={['bench', { ruled: isRuling }]}>
    <Nominees nominees={judge?.nominees} ruling={isRuling ? notice : ''} />
    <Ring count={table.seats.length} form="judged">
      {#key board.renderKey}<HostScene />{/key}
      {#if isRuling}<Ruling text={notice} inside />{/if}
      {#snippet tile(seat)}
        {const [view, standing] = $derived([table.seats[seat - 1], judge?.seats[seat - 1]])}
        {#if view && standing}
          <JudgedSeat
            {view}
            {standing}
            card={cardOn(seat)}
            markers={secrets.allRoles?.seats[seat - 1]?.markers}
            words={secrets.wordsOn(seat)}
            shot={standing.untold}
            lit={table.floor === seat || secrets.awake.includes(seat)}
            picked={picker?.picked.includes(seat)}
            onclick={!picker || picker.targets.includes(seat)
              ? () => board.send({ type: 'tapSeat', seat })
              : undefined}
            onfoul={() => board.send({ type: 'giveFoul', seat })}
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
