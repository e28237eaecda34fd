<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '$lib/engine/game';
  import { getBoard } from '$lib/play/board.svelte';
  import { turningTimes } from '$lib/ui/seats/finale';
  import Ring from '$lib/ui/seats/Ring.svelte';
  import SeatTile from '$lib/ui/seats/SeatTile.svelte';
  import type { SeatSecrets } from '$lib/views/hosting/host';
  import type { Picker } from '$lib/views/picker';
  import type { SeatView } from '$lib/views/table';

  interface Props {
    picker: Picker | null;
    /** Only a host's screen passes `secrets`, `wordsOn` and `awake`. */
    secrets?: readonly SeatSecrets[];
    wordsOn?: (seat: Seat) => readonly string[];
    awake?: readonly Seat[];
    children: Snippet;
  }
  let { picker, secrets, wordsOn, awake = [], children }: Props = $props();

  const board = getBoard();
  const table = $derived(board.table);
  const turning = $derived(turningTimes(table));

  /** While a step is picking players, a living seat that can't be picked does not open its menu either. */
  const isTappable = ({ seat, dead }: SeatView): boolean =>
    picker?.targets.includes(seat) || !((picker && !dead) || board.isDark);
</script>

<Ring count={table.seats.length}>
  {#key board.renderKey}{@render children()}{/key}
  {#snippet tile(seat)}
    {const view = $derived(table.seats[seat - 1])}
    {#if view}
      <SeatTile
        {view}
        secrets={secrets?.[seat - 1]}
        words={wordsOn?.(seat)}
        lit={table.floor === seat || awake.includes(seat)}
        winner={table.result?.winners.includes(seat)}
        turnsAfter={turning[seat - 1]}
        picked={picker && (!view.dead || picker.targets.includes(seat))
          ? picker.picked.includes(seat)
          : undefined}
        ribbon={picker?.isPair && picker.picked[1] === seat ? 'blue' : 'red'}
        onclick={isTappable(view) ? () => board.send({ type: 'tapSeat', seat }) : undefined}
      />
    {/if}
  {/snippet}
</Ring>
