<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '$lib/engine/game';
  import type { TableView } from '$lib/views/table';
  import { turningTimes } from '../seats/finale';
  import Ring from '../seats/Ring.svelte';
  import SeatTile from '../seats/SeatTile.svelte';

  interface Props {
    table: TableView;
    /** Given while seats can be tapped. */
    picker?: { readonly targets: readonly Seat[]; readonly picked: readonly Seat[] } | null;
    ontap?: (seat: Seat) => void;
    children: Snippet;
  }
  let { table, picker, ontap, children }: Props = $props();

  const turning = $derived(turningTimes(table));
</script>

<Ring count={table.seats.length}>
  {@render children()}
  {#snippet tile(seat)}
    {const view = $derived(table.seats[seat - 1])}
    {#if view}
      <SeatTile
        {view}
        lit={table.floor === seat}
        winner={table.result?.winners.includes(seat)}
        turnsAfter={turning[seat - 1]}
        picked={picker && !view.dead ? picker.picked.includes(seat) : undefined}
        onclick={picker?.targets.includes(seat) ? () => ontap?.(seat) : undefined}
      />
    {/if}
  {/snippet}
</Ring>
