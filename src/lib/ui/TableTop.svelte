<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import type { Point, RingShape } from './ringShape';

  interface Props {
    shape: RingShape;
    named: readonly (Seat | undefined)[];
    /** A seat's token stands above its centre, and the table's edge runs under the tokens. */
    raised: boolean;
  }
  let { shape, named, raised }: Props = $props();

  const HEAD = 0.8;

  const { space, seat, places, outline } = $derived(shape);
  const at = ({ x, y }: Point): string => `${x.toFixed(2)} ${y.toFixed(2)}`;

  /** Curved through the middle of each leg, so that no corner shows. */
  const edge = $derived.by(() => {
    const corners = outline.slice(1).map(({ x, y }) => ({
      x: (space.width + x * (space.width - seat.width * 0.7)) / 2,
      y: (space.height + y * (space.height - seat.height * 0.7)) / 2 - (raised ? 0.45 : 0)
    }));
    const after = corners.map(({ x, y }, index) => {
      const next = corners[(index + 1) % corners.length] ?? { x, y };
      return at({ x: (x + next.x) / 2, y: (y + next.y) / 2 });
    });
    return `M${after.at(-1)}${corners.map((corner, index) => `Q${at(corner)} ${after[index]}`).join('')}z`;
  });

  /** Where a line from a seat's centre towards a point leaves the seat. */
  function rimOf(centre: Point, towards: Point): Point {
    const [dx, dy] = [towards.x - centre.x, towards.y - centre.y];
    const share = 0.5 / Math.max(Math.abs(dx) / (seat.width * 0.85), Math.abs(dy) / seat.height);
    return { x: centre.x + dx * share, y: centre.y + dy * share };
  }

  /** It bows towards the middle, so that it passes behind no seat. */
  function arrow(from: Point, to: Point): { shaft: string; head: string } {
    const bow = {
      x: (from.x + to.x) * 0.25 + space.width / 4,
      y: (from.y + to.y) * 0.25 + space.height / 4
    };
    const tip = rimOf(to, bow);
    const angle = Math.atan2(bow.y - tip.y, bow.x - tip.x);
    const barbs = [-0.4, 0.4].map((turn) =>
      at({ x: tip.x + HEAD * Math.cos(angle + turn), y: tip.y + HEAD * Math.sin(angle + turn) })
    );
    return {
      shaft: `M${at(rimOf(from, bow))}Q${at(bow)} ${at(tip)}`,
      head: `M${at(tip)}L${barbs.join('L')}z`
    };
  }

  const arrows = $derived(
    named.flatMap((target, index) => {
      const [from, to] = [places[index], target && places[target - 1]];
      return from && to && from !== to ? [arrow(from, to)] : [];
    })
  );
</script>

<svg viewBox="0 0 {space.width} {space.height}" aria-hidden="true">
  <path class="cloth" d={edge} />
</svg>
{#if arrows.length > 0}
  <svg viewBox="0 0 {space.width} {space.height}" aria-hidden="true">
    <path
      class="shafts"
      data-arrows={arrows.length}
      d={arrows.map(({ shaft }) => shaft).join('')}
    />
    <path class="heads" d={arrows.map(({ head }) => head).join('')} />
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    /* Each is a layer of its own, so that no tap, and no new arrow, makes the cloth be drawn again. */
    will-change: opacity;
  }
  .cloth {
    fill: var(--cloth);
    stroke: var(--rim);
    stroke-width: 0.35;
  }
  .shafts {
    fill: none;
    stroke: var(--killers);
    stroke-opacity: 0.5;
    stroke-width: 0.13;
  }
  .heads {
    fill: var(--killers);
  }
</style>
