// What a character holds, or has at their back. It is drawn last, unless it is `behind`.
import type { Figure } from '$lib/engine/art/figure';
import { dot, dots, mirrored, type Drawings } from './strokes';

const spark = (x: number, y: number): string => `M${x} ${y - 9}q1 8 9 9q-8 1-9 9q-1-8-9-9q8-1 9-9z`;
const heart = (x: number, y: number): string => `M${x} ${y}c-22-14-12-30 0-20c12-10 22 6 0 20z`;
const note = (x: number, y: number): string => `${dot(x, y, 4)}M${x + 4} ${y}v-19l9 7-9-2z`;

export const THINGS: Drawings<Figure['thing']> = {
  pitchfork: [
    ['light', 'M155 126h6v78h-6z'],
    ['dark', 'M144 86q-3 32 14 32t14-32q8 38-11 38v6h-6v-6q-19 0-11-38zM158 82l1.5 38h-3z']
  ],
  crystal: [
    ['light', dot(100, 172, 26)],
    ['side', 'M82 172q18-20 36 0q-18 20-36 0z'],
    ['light', dot(100, 172, 4) + spark(38, 46) + spark(164, 64) + spark(150, 26)],
    ['side', 'M78 192q22 10 44 0l6 12H72z']
  ],
  potions: [
    [
      'light',
      'M40 146h14v4h-2v12a18 18 0 1 1-10 0v-12h-2zM146 146h14v4h-2v14l16 33h-42l16-33v-14h-2z'
    ],
    ['side', `M29 178h36a18 18 0 0 1-36 0z${dots(2.5, [46, 136], [52, 126])}`],
    ['line', 'M147 180l12 11M159 180l-12 11M144 173h18']
  ],
  musket: [
    ['dark', 'M126 204l12-70 9-4 4 6-9 68z'],
    ['light', 'M139 150l11-56q-1-10-6-18l26 6q-8 6-11 14l-11 56z'],
    ['side', 'M142 124l13 3-1 6-13-3z']
  ],
  arrow: [
    ['dark', 'M46 192l96-24 1 3-96 24z'],
    ['light', 'M32 186l20-5 12 8-7 12-20 5 7-11z'],
    [
      'side',
      `M172 161q-22-20-31-9q-4 9 6 15q-7 10 1 15q13 4 24-21z${heart(42, 62)}${heart(158, 44)}`
    ]
  ],
  hand: [
    [
      'light',
      'M62 204l8-66q-8-8-8-22l2-26q4-6 7 0l1-8q4-6 8 0l1-3q4-5 8 1l1 5q5-4 7 2l-1 30q6-7 10-2q-4 16-14 25l-3 64z'
    ],
    ['line', 'M71 90v18M80 82v24M89 84v23'],
    ['side', 'M64 158l30 3-2 43H58z']
  ],
  cards: [
    ['side', 'M112 160l28-10 15 42-28 10z'],
    ['light', 'M142 148l30 6-9 44-30-6z'],
    ['dark', 'M154 163l6 11-9 9-6-11z']
  ],
  shield: [
    ['light', 'M100 146q18 10 40 8q2 40-40 62q-42-22-40-62q22 2 40-8z'],
    ['side', 'M100 155q14 7 32 7l-2 18h-30zM100 180v27q-24-12-30-27z']
  ],
  staff: [['side', 'M156 204l2-108q14-8 10-18q-8-8-14 2q-8 4-8-4q8-18 25-7q12 16-5 31l-1 104z']],
  sword: [
    ['light', 'M150 166v-44l5-4-5-5V70l8-16 8 16v22l-5 5 5 4v65z'],
    ['side', 'M138 164h40v8h-16v22h-8v-22h-16zM150 140q8 0 8 8t8 6v10h-16z'],
    ['line', 'M158 74v56'],
    ['light', dot(158, 196, 6)]
  ],
  pipe: [
    ['light', 'M98 122l4-6 56 36 14 2-12 20-7-14z'],
    ['dark', dots(1, [122, 133], [132, 140], [142, 147]) + note(156, 124) + note(34, 110)]
  ],
  bear: [
    ['dark', 'M108 204l10-30h52l10 30z'],
    ['dark', dots(10, [119, 136], [169, 136]) + dot(144, 162, 31)],
    ['side', dots(5, [119, 136], [169, 136])],
    ['light', `${dot(144, 174, 15)}${dots(4, [131, 154], [157, 154])}`],
    ['dark', `M138 167h12l-6 6z${dots(0.8, [132, 154], [156, 154])}`],
    ['line', 'M144 173v5M137 180q7 3 7-2q0 5 7 2']
  ],
  tail: [
    ['side', 'M140 190q-10-40 14-62q12-8 14-24q22 44-4 90z', 'behind'],
    ['light', 'M168 104q9 18 10 38l-8-6-5 10-5-11-12 1q16-14 20-32z', 'behind']
  ],
  moon: [['light', 'M98 10a15 15 0 1 0 17 21a14 14 0 0 1-17-21z']],
  eclipse: [['dark', dot(100, 84, 74), 'behind']],
  fangs: [
    ['gleam', 'M62 152q38 44 76 0'],
    ['light', `M94 174h12l-6 22z${mirrored('M78 167L88 173L78 189zM64 155L73 164L60 176z')}`]
  ],
  bell: [
    ['dark', 'M80 148q20 28 40 0l3 5q-23 30-46 0z'],
    ['light', `${dot(100, 195, 4)}M86 193q4-4 4-13a10 10 0 0 1 20 0q0 9 4 13z`]
  ]
};
