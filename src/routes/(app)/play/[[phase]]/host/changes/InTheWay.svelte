<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { doneText, phaseName } from '$lib/messages/text/words';
  import { getBoard } from '$lib/play/board.svelte';
  import type { PastMove } from '$lib/views/whatWasDone';

  interface Props {
    /** Why a change to the past is refused. */
    says: string;
    /** The move that stands in its way. Unless it `isPublic` it may say who holds a role, so it is folded away. */
    move: PastMove;
    isPublic?: boolean;
  }
  let { says, move, isPublic = false }: Props = $props();

  const board = getBoard();
  const named = $derived(`${phaseName(move)}: ${doneText(move.done, board.table.seats)}`);
</script>

<div>
  <p class="warning" role="alert">{says}</p>
  {#if isPublic}
    <p><b>{named}</b></p>
  {:else}
    <details open={board.is('allRoles')}>
      <summary>{t('seat.whichMove')}</summary>
      {named}
    </details>
  {/if}
</div>

<style>
  div {
    grid-column: 1 / -1;
  }
  summary {
    padding-block: 0.75rem;
    cursor: pointer;
  }
</style>
