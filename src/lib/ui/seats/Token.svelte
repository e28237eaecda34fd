<script lang="ts" module>
  import type { Camp } from '$lib/engine/cards';

  /** A side reads by its shape as well as by its colour. */
  const SHAPES: Record<Camp, string> = {
    town: 'M50 4a46 46 0 1 0 .01 0z',
    killers:
      'M50 1l13 14 22 0 0 22 14 13-14 13 0 22-22 0-13 14-13-14-22 0 0-22L1 50l14-13 0-22 22 0z',
    neutral: 'M14 7h72q6 0 6 6v37q0 31-42 47Q8 81 8 50V13q0-6 6-6z'
  };
</script>

<script lang="ts">
  import paths from 'virtual:emblems';
  import type { Side } from '$lib/engine/cards';
  import type { Emblem } from '$lib/engine/art/emblem';
  import { campClass } from '../../messages/text/words';

  interface Props {
    /** Without a side, the token lies face down. */
    side?: Side;
    emblem?: Emblem;
    /** Shown when there is no emblem. */
    number?: number;
    dead?: boolean;
    /** Screen readers read the number, because no text beside the token gives it. */
    isRead?: boolean;
  }
  /** The CSS variable `--token` sets the token's size. */
  let { side, emblem, number, dead = false, isRead = false }: Props = $props();
</script>

<svg
  class={['chip', side ? campClass(side) : 'down', { spent: dead }]}
  viewBox="0 0 100 100"
  aria-hidden={!isRead}
>
  <path class="shape" d={SHAPES[side?.camp ?? 'town']} />
  {#if emblem}
    <path class="emblem" transform="translate(19 17.500) scale(.121)" d={paths[emblem]} />
  {:else}
    <circle cx="50" cy="50" r="38" />
    <text class="emblem" x="50" y="66">{number}</text>
  {/if}
  {#if dead}<path class="band" d="M16 84L84 16" pathLength="1" />{/if}
</svg>

<style>
  svg {
    display: block;
    width: var(--token, 3rem);
    height: var(--token, 3rem);
    overflow: visible;
  }
  .shape {
    fill: var(--paint-side);
    stroke: var(--token-rim, var(--token-ink));
    stroke-width: var(--token-rim-width, 3);
    stroke-linejoin: round;
  }
  .emblem {
    fill: var(--token-ink);
  }
  text {
    font: 700 52px var(--display);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }
  circle {
    fill: none;
    stroke: var(--token-ink);
    stroke-dasharray: 1.5 4.47;
    stroke-width: 1.5;
  }
  .down {
    --paint-side: var(--token-back);
    --token-ink: var(--token-back-ink);
  }
  /* A dead player's token keeps its shape and colour, but is emptied. */
  .spent .shape {
    fill: var(--ink);
    stroke: var(--token-rim, var(--side, var(--edge)));
    stroke-opacity: 0.6;
  }
  .spent .emblem {
    fill: var(--side, var(--edge));
    fill-opacity: 0.6;
  }
  .band {
    stroke: var(--muted);
    stroke-linecap: round;
    stroke-width: 5;
  }
</style>
