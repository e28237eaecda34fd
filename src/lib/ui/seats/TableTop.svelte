<script lang="ts">
  import type { Point, RingShape } from './ringShape';

  interface Props {
    shape: RingShape;
    /** A seat's token stands above its centre, and the table's edge runs under the tokens. */
    raised: boolean;
  }
  let { shape, raised }: Props = $props();

  const { space, seat, outline } = $derived(shape);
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
</script>

<svg viewBox="0 0 {space.width} {space.height}" aria-hidden="true">
  <path class="cloth" d={edge} />
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    /* The cloth has its own layer, so that a tap does not repaint it. */
    will-change: opacity;
  }
  .cloth {
    fill: var(--cloth);
    stroke: var(--rim);
    stroke-width: 0.35;
  }
</style>
