<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import { namingsAt } from '$lib/views/votes';
  import { getBoard } from '../board.svelte';
  import Correction from './Correction.svelte';
  import Nominate from './Nominate.svelte';
  import Shortlist from './Shortlist.svelte';
  import Voters from './Voters.svelte';

  const board = getBoard();
  const Step = board.step.prompt === 'nominate' ? Nominate : Shortlist;
  const namings = $derived(namingsAt(board.snapshot));
  /** Like an open dialog, it is of this step alone. */
  let voter: Seat | undefined = $derived((void board.key, undefined));
  const corrected = $derived(namings.find(({ by }) => by === voter));
</script>

{#snippet voters()}
  <Voters {namings} {voter} onpick={(seat) => (voter = seat === voter ? undefined : seat)} />
{/snippet}

{#if corrected}
  {#key corrected.by}<Correction given={corrected} onclose={() => (voter = undefined)}>
      {@render voters()}
    </Correction>{/key}
{:else}
  <Step>{@render voters()}</Step>
{/if}
