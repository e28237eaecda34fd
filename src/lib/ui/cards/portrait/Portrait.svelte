<script lang="ts" module>
  const RAYS = Array.from({ length: 12 }, (_, ray) => {
    const [from, to] = [ray, ray + 0.5].map((turn) => {
      const angle = (turn * Math.PI) / 6;
      return `${Math.round(100 + 260 * Math.sin(angle))} ${Math.round(96 + 260 * Math.cos(angle))}`;
    });
    return `M100 96L${from}L${to}z`;
  }).join('');
</script>

<script lang="ts">
  import type { Figure } from '$lib/engine/art/figure';
  import { COATS, NECK, TRIMS } from './bodies';
  import { EYES, FACES, MOUTHS } from './faces';
  import { HAIR, HATS } from './heads';
  import type { Stroke } from './strokes';

  /** The portrait fills its box. `--portrait-light`, `--portrait-side` and `--portrait-ground` set its colours. */
  let { of }: { of: Figure } = $props();

  const strokes: readonly Stroke[] = $derived.by(() => {
    const { coat, face, mouth, eyes, hair, hat, trim } = of;
    const all: Stroke[] = [
      ['light', NECK],
      ...COATS[coat],
      ...FACES[face],
      ...(mouth ? MOUTHS[mouth] : []),
      ...(eyes ? EYES[eyes] : []),
      ...(hair ? HAIR[hair] : []),
      ...(hat ? HATS[hat] : []),
      ...(trim ? TRIMS[trim] : [])
    ];
    return [...all.filter(([, , behind]) => behind), ...all.filter(([, , behind]) => !behind)];
  });
</script>

<svg class="portrait" viewBox="20 4 160 196" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
  <path class="rays" d={RAYS} />
  {#each strokes as [ink, d], index (index)}<path class={ink} {d} />{/each}
</svg>

<style>
  svg {
    --paint: var(--portrait-side, var(--paint-side, #b98a35));
    --light: var(--portrait-light, #f8ecd2);
    display: block;
    width: 100%;
    height: 100%;
    background: var(--portrait-ground, var(--paint-ground, #e6c98a));
    stroke: #15100c;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .rays {
    fill: var(--light);
    fill-opacity: var(--portrait-rays, 0.3);
    stroke: none;
  }
  .light {
    fill: var(--light);
  }
  .dark {
    fill: #15100c;
  }
  .side {
    fill: var(--paint);
  }
  .line {
    fill: none;
  }
  .gleam {
    fill: none;
    stroke: var(--light);
    stroke-width: 1.3;
  }
</style>
