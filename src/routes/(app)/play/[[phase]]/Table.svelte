<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { turningTimes } from '$lib/ui/finale';
  import Ring from '$lib/ui/Ring.svelte';
  import SeatTile from '$lib/ui/SeatTile.svelte';
  import TwoWaySeat from '$lib/ui/TwoWaySeat.svelte';
  import { keepingUnchanged } from '$lib/ui/unchanged';
  import { awakeAt, hostView } from '$lib/views/host';
  import type { SeatView } from '$lib/views/table';

  import { getBoard } from './board.svelte';
  import Scene from './Scene.svelte';
  import TableFrame from './TableFrame.svelte';

  let { notice }: { notice: string } = $props();

  const board = getBoard();

  const table = $derived(board.table);
  const night = $derived(table.phase === 'night');
  const twoWay = $derived(board.byTablet && night && table.prompt !== 'whisper');
  const host = $derived(
    !board.byTablet && board.showsSecrets && table.phase !== 'end'
      ? hostView(board.snapshot, board.live.position.passed)
      : null
  );
  const awake = $derived(board.is('stepSecret') ? awakeAt(board.snapshot) : []);
  const picker = $derived(board.picker?.() ?? null);

  /** A seat that a scene could have used, but can't, opens no menu either. */
  const isTappable = ({ seat, dead }: SeatView): boolean =>
    picker?.targets.includes(seat) || !((picker && !dead) || (board.byTablet && night));

  const keepTiles = keepingUnchanged<ComponentProps<typeof SeatTile> & { tappable: boolean }>();
  const tiles = $derived.by(() => {
    const turning = turningTimes(table);
    return keepTiles(
      table.seats.map((view, index) => ({
        view,
        secrets: host?.seats[index],
        lit: table.floor === view.seat || awake.includes(view.seat),
        winner: table.result?.winners.includes(view.seat),
        turnsAfter: turning[index],
        picked: picker && !view.dead ? picker.picked.includes(view.seat) : undefined,
        ribbon: picker?.ribbons && picker.picked[1] === view.seat ? 'blue' : 'red',
        tappable: isTappable(view)
      }))
    );
  });
  /** A round of nominations is one scene, or each vote would draw all those before it again. */
  const scene = $derived(
    `${table.prompt === 'nominate' ? `nominate.${table.round}` : board.key} ${board.cards}`
  );
</script>

<TableFrame {notice}>
  <Ring count={table.seats.length} form={twoWay ? 'twoWay' : 'token'}>
    {#key scene}<Scene />{/key}
    {#snippet tile(seat)}
      {const shown = $derived(tiles[seat - 1])}
      {const Tile = $derived(twoWay ? TwoWaySeat : SeatTile)}
      {#if shown}<Tile
          {...shown}
          onclick={shown.tappable ? () => board.tapSeat(seat) : undefined}
        />{/if}
    {/snippet}
  </Ring>
</TableFrame>
