<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import { getBoard } from '../board.svelte';
  import Nominate from './Nominate.svelte';
  import Recast from './Recast.svelte';
  import Shortlist from './Shortlist.svelte';

  const board = getBoard();
  const Asking = board.step.prompt === 'nominate' ? Nominate : Shortlist;

  /** Whose vote is being given anew. */
  let voter: Seat | null = $state(null);
  const onvoter = (seat: Seat | null): void => void (voter = seat === voter ? null : seat);

  // A correction ends it, and so does an undo.
  const moves = $derived(board.live.position.moves);
  $effect.pre(() => {
    void moves;
    voter = null;
  });
</script>

{#if voter}<Recast {voter} {onvoter} />{:else}<Asking {onvoter} />{/if}
