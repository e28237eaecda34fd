import type { World } from '$lib/engine/art/world';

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

/** The app's own world, where a game is set unless it declares another. */
export const TOWN: World = {
  title: 'app.name',
  fileName: 'mafia',
  skyline: {
    moon: 'M444 14a24 24 0 1 0 22 36a22 22 0 0 1-22-36z',
    hills: 'M0 150l96-84 40 26 34-46 80 70 110-52 60 30 82-34 98 90z',
    shapes: [
      ['pale', PALE],
      ['ochre', OCHRE],
      ['roofs', ROOFS],
      ['trees', TREES],
      ['windows', WINDOWS],
      ['clock', 'M301 62a11 11 0 1 0 .1 0zM301 66v7h6']
    ]
  }
};
