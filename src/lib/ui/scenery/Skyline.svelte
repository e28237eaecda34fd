<script lang="ts" module>
  const GROUND = 150;
  /** Left edge, width, height of the wall, height of the roof. */
  const HOUSES = [
    [38, 46, 34, 18],
    [84, 38, 58, 24],
    [122, 58, 40, 20],
    [236, 44, 50, 22],
    [322, 60, 44, 22],
    [382, 36, 66, 24],
    [478, 42, 48, 20],
    [520, 44, 30, 16]
  ] as const;

  const each = (draw: (house: (typeof HOUSES)[number]) => string, odd?: 0 | 1): string =>
    HOUSES.filter((_, index) => odd === undefined || index % 2 === odd)
      .map(draw)
      .join('');
  const walls = (odd: 0 | 1): string =>
    each(([x, width, wall]) => `M${x} ${GROUND}v${-wall}h${width}v${wall}z`, odd);
  const arch = (x: number, y: number, width = 7, height = 8): string =>
    `M${x} ${y}v${-height}a${width / 2} ${width / 2} 0 0 1 ${width} 0v${height}z`;
  const cypress = (x: number, height: number): string =>
    `M${x - 5} ${GROUND}q-9 ${-height / 2} 5 ${-height}q14 ${height / 2} 5 ${height}z`;

  const PALE = `${walls(0)}M282 150V52h38v98zM418 150v-38h60v38z`;
  const OCHRE = `${walls(1)}M184 150l3-78h-3v-9h7v4h6v-4h7v4h6v-4h7v4h6v-4h7v9h-2l4 78z`;
  const ROOFS =
    each(
      ([x, width, wall, roof]) =>
        `M${x - 4} ${GROUND - wall}l${width / 4} ${-roof}h${width / 2 + 8}l${width / 4} ${roof}z`
    ) + 'M277 52l24-42 24 42zM422 112q0-26 26-36q26 10 26 36z';
  const WINDOWS =
    each(([x, width, wall]) =>
      [0.3, 0.7].map((across) => arch(x + width * across - 3.5, GROUND - wall + 20)).join('')
    ) +
    [arch(204, 92), arch(204, 118), arch(429, 134), arch(445, 134), arch(461, 134)].join('') +
    arch(293, GROUND, 16, 18);
  const TREES = [cypress(24, 46), cypress(180, 40), cypress(234, 34), cypress(576, 52)].join('');
</script>

<script lang="ts">
  import type { TimeOfDay } from './timeOfDay';

  /** The town's skyline on a transparent background, as tall as its container. */
  let { time }: { time: TimeOfDay } = $props();
</script>

<svg class="at-{time}" viewBox="0 0 600 156" preserveAspectRatio="xMidYMax" aria-hidden="true">
  <path
    class="orb"
    d={time === 'night'
      ? 'M444 14a24 24 0 1 0 22 36a22 22 0 0 1-22-36z'
      : 'M440 12a30 30 0 1 0 .1 0z'}
  />
  <path class="hills" d="M0 150l96-84 40 26 34-46 80 70 110-52 60 30 82-34 98 90z" />
  <g>
    <path class="pale" d={PALE} />
    <path class="ochre" d={OCHRE} />
    <path class="roofs" d={ROOFS} />
    <path class="trees" d={TREES} />
    <path class="windows" d={WINDOWS} />
    <path class="clock" d="M301 62a11 11 0 1 0 .1 0zM301 66v7h6" />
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
