import type { Figure } from '$lib/engine/art/figure';
import { dot, dots, mirrored, type Drawings } from './strokes';

const BROAD = 'M14 204q2-38 40-48l30-12 16 14 16-14 30 12q38 10 40 48z';
const SLIGHT = 'M87 120v22q-1 11-23 17q-32 9-34 45h140q-2-36-34-45q-22-6-23-17v-22z';
const FURRY = mirrored('M100 136L70 136L50 144L56 150L30 158L38 164L16 180L24 183L10 204L100 204');
const SHIRT = 'M82 142l18 14 18-14 2 12-20 52-20-52z';
const LAPELS = 'M80 146l-14 20 12 5-7 8 22 26M120 146l14 20-12 5 7 8-22 26';

export const NECK = 'M87 116h26v36l-13 14-13-14z';

export const COATS: Drawings<Figure['coat']> = {
  suit: [
    ['dark', BROAD],
    ['light', SHIRT],
    ['side', 'M100 156l7 7-4 5 5 20-8 18-8-18 5-20-4-5z'],
    ['gleam', `${LAPELS}M40 172v30M54 166v36M146 166v36M160 172v30`]
  ],
  tuxedo: [
    ['dark', BROAD],
    ['light', SHIRT],
    ['dark', `M100 160l-13-6v14l13-5 13 5v-14z${dots(1, [100, 176], [100, 188])}`],
    ['gleam', LAPELS]
  ],
  uniform: [
    ['side', BROAD],
    ['dark', 'M83 138l17 12 17-12 5 14-22 12-22-12z'],
    [
      'light',
      `M34 164l30-13 4 9-30 13zM166 164l-30-13-4 9 30 13z${dots(3, [100, 175], [100, 191])}`
    ]
  ],
  waistcoat: [
    ['light', BROAD],
    ['side', 'M52 204l6-50 20-8 22 42 22-42 20 8 6 50z'],
    ['light', 'M84 141l16 17-12 10-11-20zM116 141l-16 17 12 10 11-20z'],
    ['line', 'M100 188v16M62 190h16M122 190h16']
  ],
  smock: [
    ['light', BROAD],
    ['side', SHIRT],
    ['line', `${LAPELS}M142 176v16M134 184h16`]
  ],
  gown: [
    ['light', SLIGHT],

    ['side', 'M30 204q1-22 16-34q30 2 54 24q24-22 54-24q15 12 16 34z']
  ],
  cloak: [
    ['dark', BROAD],
    ['gleam', 'M100 166v38M84 166l-22 38M116 166l22 38'],
    ['side', dot(100, 163, 7)]
  ],
  stripes: [
    ['light', BROAD],
    ['side', 'M44 160h112l16 12H28zM20 184h160l5 12H15z'],
    ['dark', 'M82 143l18 14 18-14 6 4-24 19-24-19z']
  ],
  tunic: [
    ['side', BROAD],
    ['light', 'M83 141l17 13 17-13 7 6-24 44-24-44z'],
    ['line', 'M100 154v36M93 162l14 7M107 162l-14 7M95 175l10 5M105 175l-10 5']
  ],
  bodice: [
    ['light', SLIGHT],
    ['line', 'M78 153q22 22 44 0'],
    ['side', mirrored('M100 182Q80 182 72 156L60 160L62 204L100 204')],
    ['gleam', 'M92 187l16 7-16 7M108 187l-16 7 16 7']
  ],
  robe: [
    ['light', SLIGHT],
    ['side', 'M76 154q24 22 48 0l10 4q-34 36-68 0z'],
    ['line', mirrored('M66 178L62 204M86 186L85 204')]
  ],
  armour: [
    ['side', BROAD],
    ['light', mirrored('M14 204Q14 158 62 152Q72 176 52 204z') + 'M80 138h40l6 18q-26 18-52 0z'],
    ['line', mirrored('M26 172Q48 166 64 174M17 190Q40 182 59 190')],
    ['light', 'M96 172h8v10h12v8h-12v14h-8v-14H84v-8h12z']
  ],
  pelt: [
    ['dark', FURRY],
    ['gleam', mirrored('M46 172L42 184L52 180L50 194M68 184L70 196L76 190')]
  ],
  whitePelt: [
    ['light', FURRY],
    ['line', mirrored('M46 172L42 184L52 180L50 194M70 156L76 176L84 170L100 196')]
  ],
  rags: [
    ['side', FURRY],
    [
      'light',
      mirrored('M76 150L86 172L78 174L90 190L82 192L90 204L40 204L46 190L36 186L48 176L42 162z')
    ],
    ['line', 'M56 174l12 18M63 171l10 16M132 180l10 4M137 176l-2 12']
  ],
  hide: [
    ['light', SLIGHT],
    ['side', 'M60 160l18-7q20 28 70 36l4 15H48z'],
    ['dark', dots(2.5, [68, 172], [84, 184], [64, 192], [104, 194], [128, 197])]
  ],
  motley: [
    ['side', BROAD],
    ['dark', 'M100 158l16-14 30 12q38 10 40 48h-86z'],
    ['light', mirrored('M100 156L84 142L56 156L72 160L66 178L86 170L100 190')]
  ]
};

export const TRIMS: Drawings<Figure['trim']> = {
  rose: [
    ['side', dots(6, [140, 172], [148, 178], [138, 182])],
    ['light', dot(142, 177, 3.5)]
  ],
  chain: [
    ['side', 'M50 157l16-6 94 53h-32z'],
    ['light', dot(100, 180, 12)],
    ['side', dot(100, 180, 5)]
  ],
  star: [['light', 'M138 172l4 9 10 1-7 7 2 10-9-5-9 5 2-10-7-7 10-1z']],
  pearls: [
    ['light', dots(3.6, [84, 153], [88, 160], [96, 164], [104, 164], [112, 160], [116, 153])]
  ],
  tie: [['light', 'M94 158h12l8 30-14-6-14 6z']],
  bomb: [
    ['line', 'M150 152q2-14 14-14'],
    ['light', 'M166 126l3 8 8-2-5 7 5 6-8-1-3 8-3-8-8 1 5-6-5-7 8 2z'],
    ['dark', `${dot(142, 178, 22)}M144 150l12 4-3 9-12-4z`],
    ['gleam', 'M127 176q1-11 12-13']
  ],
  wings: [
    ['light', 'M70 160Q56 112 10 104q-4 18 10 26q-8 12 8 22q-4 14 14 24z', 'behind'],
    ['light', 'M130 160q14-48 60-56q4 18-10 26q8 12-8 22q4 14-14 24z', 'behind']
  ],
  scar: [['line', 'M121 102l-7 17M116 106l6 3M113 112l6 3']]
};
