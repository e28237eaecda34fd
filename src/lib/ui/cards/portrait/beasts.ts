// An animal's head comes whole, with its own eyes and mouth.
import { dot, dots, mirrored, type Ink, type Stroke } from './strokes';

const SHAGGY = mirrored(
  'M100 46L84 48L58 10Q48 38 55 64L42 82L53 83L36 106L51 105L44 126L60 122L62 140L76 134L84 156L100 160'
);
const MUZZLE = mirrored('M100 108L86 102L74 102L56 112L68 116L66 126L77 125Q80 166 100 168');

export const wolf = (fur: Ink, ears: Ink, eyes: Ink, snout = fur): Stroke[] => [
  [fur, SHAGGY],
  [ears, mirrored('M61 28L76 52L68 54L62 62z')],
  ['light', MUZZLE],
  [snout, 'M92 86q-1 18-5 34h26q-4-16-5-34'],
  [eyes, mirrored('M66 76L90 87Q74 99 66 76z')],
  ['dark', dots(1.8, [80, 86], [120, 86]) + mirrored('M61 70L93 87L65 76z')],
  ['dark', mirrored('M100 117L88 118Q89 129 100 132M100 139Q86 141 79 128Q83 160 100 160')],
  ['light', mirrored('M83 134L89 153L95 140z')],
  ['line', 'M95 101q5-3 10 0M94 108q6-3 12 0M100 132v7']
];

export const HOUND: Stroke[] = [
  ['side', 'M66 128q34 34 68 0l5 14q-39 40-78 0z'],
  ['light', dots(2.5, [72, 143], [87, 152], [113, 152], [128, 143])],
  ['light', 'M122 56l24-36q10 24 0 54z'],
  ['side', 'M133 56l10-18q3 12-1 26z'],
  ['light', mirrored('M100 48Q62 46 58 82L50 104L59 104L54 120Q76 128 84 142L100 146')],
  ['side', 'M100 48q38-2 42 34l5 16q-22 12-38 0q-8-16-9-50z'],
  ['dark', 'M82 50Q54 36 42 58q-10 26 2 44q18-8 22-34z'],
  ['light', dots(7, [82, 86], [119, 86])],
  ['dark', dots(2.6, [83, 86], [118, 86])],
  ['side', 'M92 128v9a8 8 0 0 0 16 0v-9z'],
  ['light', mirrored('M100 98Q80 102 78 120Q84 138 100 126')],
  ['dark', 'M90 109h20q-1 9-10 12q-9-3-10-12z'],
  ['line', 'M100 121v15M73 77l18 3M128 76l-17 4']
];

export const FOX: Stroke[] = [
  ['side', mirrored('M100 56L86 56Q74 28 50 16Q44 48 56 74L36 104Q68 116 86 138L100 146')],
  ['dark', mirrored('M50 16Q60 21 67 29L49 40z')],
  ['light', mirrored('M58 44L64 40L76 58L62 66z')],
  ['light', mirrored('M36 104Q66 92 84 104Q92 114 95 142L86 138Q68 116 36 104z')],
  ['light', mirrored('M66 82Q82 81 91 96Q73 98 66 82z')],
  ['dark', dots(2.2, [82, 90], [123, 90]) + mirrored('M100 134L92 135Q93 144 100 147')],
  ['line', mirrored('M78 118L50 126M82 124L60 138')]
];

export const GOAT: Stroke[] = [
  ['side', mirrored('M92 58Q92 16 62 14Q42 16 38 40Q50 26 62 30Q76 36 76 64z')],
  ['line', mirrored('M76 50L90 45M72 38L84 28M63 30L66 15')],
  ['light', mirrored('M72 70Q44 70 30 100Q60 104 74 86z')],
  ['side', mirrored('M66 80Q52 82 44 94Q58 93 66 80z')],
  ['light', 'M87 138q0 18 13 32q13-14 13-32z'],
  ['light', mirrored('M100 52Q68 52 68 82Q70 102 82 118Q80 146 100 146')],
  ['light', 'M84 56l8-14 5 8 7-11 4 11 8-4-2 14-8-3-6 12-7-12z'],
  ['dark', `${dots(2.6, [83, 90], [117, 90])}M93 120h14l-7 8z`],
  ['line', `${mirrored('M75 84Q84 83 90 76')}M100 128v5M91 138q9-9 18 0`],
  ['side', 'M120 98q8 11 0 13q-8-2 0-13z']
];

export const RAVEN: Stroke[] = [
  [
    'dark',
    'M124 70Q112 44 82 48L62 42l6 12-18 2 11 9-15 9 11 4q-6 40-15 76l16-6 4 18 14-10 10 18 12-16 14 14 6-18 16 6q-14-26-10-50z'
  ],
  ['side', 'M112 76q44-6 64 28q-30-6-68-2z'],
  ['side', 'M108 102q34-4 58 0q-24 14-54 12z'],
  ['light', dot(94, 82, 9)],
  ['dark', `${dot(96, 83, 3)}M82 69l26 9-2-10z`],
  ['line', 'M124 86l8 1'],
  [
    'gleam',
    'M66 112q2 10 8 14q6-4 8-12q2 12 10 16q6-4 8-10M72 136l5 10M100 138l-2 12M66 80q0-14 12-21'
  ]
];
