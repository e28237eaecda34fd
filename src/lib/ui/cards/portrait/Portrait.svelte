<script lang="ts" module>
  const RAYS = Array.from({ length: 12 }, (_, ray) => {
    const [from, to] = [ray, ray + 0.5].map((turn) => {
      const angle = (turn * Math.PI) / 6;
      return `${Math.round(100 + 260 * Math.sin(angle))} ${Math.round(96 + 260 * Math.cos(angle))}`;
    });
    return `M100 96L${from}L${to}z`;
  }).join('');

  /** Where each figure of a group stands, from the back to the front. */
  const PLACES = {
    1: [undefined],
    2: ['translate(55 41)scale(.8)', 'translate(-18 29)scale(.86)'],
    3: ['translate(-22 57)scale(.72)', 'translate(78 57)scale(.72)', 'translate(10 21)scale(.9)']
  };
</script>

<script lang="ts">
  import type { Figure } from '$lib/engine/art/figure';
  import { COATS, NECK, TRIMS } from './bodies';
  import { EYES, FACES, MOUTHS } from './faces';
  import { HAIR, HATS } from './heads';
  import type { Stroke } from './strokes';
  import { THINGS } from './things';

  /** The portrait fills its box. `--portrait-light`, `--portrait-side` and `--portrait-ground` set its colours. */
  let { of }: { of: Figure } = $props();

  const strokes: readonly Stroke[] = $derived.by(() => {
    const { coat, face, mouth, eyes, hair, hat, trim, thing } = of;
    const all: Stroke[] = [
      ['light', NECK],
      ...COATS[coat],
      ...FACES[face],
      ...(mouth ? MOUTHS[mouth] : []),
      ...(eyes ? EYES[eyes] : []),
      ...(hair ? HAIR[hair] : []),
      ...(hat ? HATS[hat] : []),
      ...(trim ? TRIMS[trim] : []),
      ...(thing ? THINGS[thing] : [])
    ];
    return [...all.filter(([, , behind]) => behind), ...all.filter(([, , behind]) => !behind)];
  });
</script>

<svg class="portrait" viewBox="20 4 160 196" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
  <path class="rays" d={RAYS} />
  {#each PLACES[of.count ?? 1] as transform, place (place)}<g {transform}>
      {#each strokes as [ink, d], index (index)}<path class={ink} {d} />{/each}
    </g>{/each}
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
