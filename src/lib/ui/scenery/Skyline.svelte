<script lang="ts">
  import type { TimeOfDay } from './timeOfDay';
  import { getWorld } from './world';

  /** The world's skyline on a transparent background, as tall as its container. */
  let { time }: { time: TimeOfDay } = $props();

  const SUN = 'M440 12a30 30 0 1 0 .1 0z';

  const world = getWorld();
  const { moon, hills, shapes } = $derived(world().skyline);
</script>

<svg class="at-{time}" viewBox="0 0 600 156" preserveAspectRatio="xMidYMax" aria-hidden="true">
  <path class="orb" d={time === 'night' ? moon : SUN} />
  <path class="hills" d={hills} />
  <g>
    {#each shapes as [paint, d], index (index)}<path class={paint} {d} />{/each}
    <path d="M2 151h596" />
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  g {
    stroke: var(--outline);
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .at-day {
    --orb: #f9c846;
    --hills: #d5e4d0;
    --pale: #fdf3da;
    --ochre: #ebc584;
    --roofs: #cf6742;
    --thatch: #d9a94e;
    --trees: #5d8c55;
    --windows: #5d8fb8;
    --clock: #fff;
    --outline: #4a3420;
  }
  .at-evening {
    --orb: #c9713f;
    --hills: #33202c;
    --pale: #4a3540;
    --ochre: #3c2a36;
    --roofs: #6e2c2a;
    --thatch: #6b4a2c;
    --trees: #22302a;
    --windows: #f0b95a;
    --clock: #f0d9a0;
    --outline: #0b0a0f;
  }
  .at-night {
    --orb: #3a3a52;
    --hills: #0a0a15;
    --pale: #12121f;
    --ochre: #0e0e19;
    --roofs: #181526;
    --thatch: #1a1720;
    --trees: #0b1012;
    --windows: #2c2312;
    --clock: #232332;
    --outline: #020204;
  }
  .orb {
    fill: var(--orb);
  }
  .hills {
    fill: var(--hills);
  }
  .pale {
    fill: var(--pale);
  }
  .ochre {
    fill: var(--ochre);
  }
  .roofs {
    fill: var(--roofs);
  }
  .thatch {
    fill: var(--thatch);
  }
  .lines {
    fill: none;
  }
  .prowler {
    fill: var(--outline);
  }
  .at-day .prowler {
    display: none;
  }
  .trees {
    fill: var(--trees);
  }
  .windows {
    fill: var(--windows);
  }
  .clock {
    fill: var(--clock);
  }
</style>
