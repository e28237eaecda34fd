import type { Figure } from '$lib/engine/art/figure';
import { FOX, GOAT, HOUND, RAVEN, wolf } from './beasts';
import { dot, dots, mirrored, type Drawings } from './strokes';

export const FACES: Drawings<Figure['face']> = {
  square: [
    ['light', 'M70 88q-9-3-7 8t9 10M130 88q9-3 7 8t-9 10'],
    ['light', 'M69 76q0-28 31-28t31 28v28q-2 20-17 30q-14 7-28 0q-15-10-17-30z'],
    ['line', 'M102 94l-6 14h8']
  ],
  fine: [
    ['light', 'M71 78q0-28 29-28t29 28v20q-2 20-19 33q-10 6-20 0q-17-13-19-33z'],
    ['line', 'M97 108q3 3 6 0']
  ],
  muzzle: [
    [
      'side',
      'M60 22l28 30h24l28-30 4 52 12 26-14 2 6 20-22 4-14 18H88l-14-18-22-4 6-20-14-2 12-26z'
    ],
    ['dark', 'M65 39l14 18-16 10zM135 39l-14 18 16 10z'],
    [
      'light',
      'M94 88h12l6 18 10 12-10 24-12 6-12-6-10-24 10-12zM68 82l22 8-2 7-14-3zM132 82l-22 8 2 7 14-3z'
    ],
    ['dark', `M90 110h20l-10 12zM84 127l16 3 16-3-8 13H92z${dots(2, [81, 91], [119, 91])}`],
    ['light', 'M87 127l4 11 4-9zM113 127l-4 11-4-9z']
  ],
  wolf: wolf('side', 'dark', 'light'),
  blackWolf: wolf('dark', 'side', 'light', 'side'),
  whiteWolf: wolf('light', 'side', 'side'),
  hound: HOUND,
  fox: FOX,
  goat: GOAT,
  raven: RAVEN
};

const PUPILS = dots(2, [86, 93], [114, 93]);

export const EYES: Drawings<Figure['eyes']> = {
  calm: [
    ['dark', PUPILS],
    ['line', 'M79 85q7-5 14-1M121 85q-7-5-14-1']
  ],
  stern: [['dark', `${PUPILS}M77 83l17 5v2l-17-3zM123 83l-17 5v2l17-3z`]],
  wild: [
    ['light', `${dot(86, 91, 9)}${dot(114, 92, 7)}`],
    ['dark', dots(1.2, [87, 91], [113, 92])],
    ['line', 'M76 77l17 2M124 78l-16 4']
  ],
  lashes: [
    ['dark', `${PUPILS}M77 90q9-4 17 2q-8-3-17-2zM123 90q-9-4-17 2q8-3 17-2z`],
    ['line', 'M79 83q7-5 14-1M121 83q-7-5-14-1']
  ],
  shaded: [
    ['dark', 'M69 74h62v22l-31 5-31-3z'],
    ['light', 'M76 86l19 4-3 6-12-1zM124 86l-19 4 3 6 12-1z']
  ],
  masked: [
    ['dark', 'M66 82q18-3 34 4q16-7 34-4q0 20-20 21l-14-6-14 6q-20-1-20-21z'],
    ['light', 'M76 90q10-5 18 4q-11 5-18-4zM124 90q-10-5-18 4q11 5 18-4z']
  ],
  glasses: [
    ['line', `${dots(10, [86, 93], [114, 93])}M96 91h8M69 89l7 2M131 89l-7 2`],
    ['dark', PUPILS]
  ],
  patch: [
    ['dark', `${dot(86, 93, 2)}M105 86h18v8q-9 12-18 0zM77 83l17 5v2l-17-3z`],
    ['line', 'M84 70l22 17M123 92l8 5']
  ],
  closed: [['line', mirrored('M79 92Q86 99 93 92M79 84Q86 79 93 83')]],
  wide: [
    ['light', dots(7, [86, 93], [114, 93])],
    ['dark', dots(2.6, [87, 93], [115, 93])],
    ['line', mirrored('M79 81Q86 76 93 80')]
  ],
  wink: [
    ['dark', dot(86, 93, 2)],
    ['line', 'M79 84q7-6 14-1M107 94q7-5 14 0M108 85h13']
  ],
  aged: [
    ['line', mirrored('M80 94Q86 90 92 94M81 100Q86 102 90 100M100 68L86 69M100 74L90 75')],
    ['light', mirrored('M95 86Q84 76 70 90Q84 85 95 86z')]
  ]
};

export const MOUTHS: Drawings<Figure['mouth']> = {
  smile: [['line', 'M89 117q11 9 22 0']],
  grim: [['line', 'M89 121q10-4 20-1']],
  grin: [
    ['light', 'M81 113q19 7 38 0q-4 17-19 17t-19-17z'],
    ['line', 'M90 116v11M100 117v13M110 116v11']
  ],
  lips: [['dark', 'M91 119l6-3 3 1 3-1 6 3q-9 8-18 0z']],
  moustache: [
    ['dark', 'M100 112q-10-3-15 3q-4 3-9 0q6 10 24 3q18 7 24-3q-5 3-9 0q-5-6-15-3z'],
    ['line', 'M94 126h12']
  ],
  beard: [
    ['dark', 'M69 100l12 15q19-9 38 0l12-15q4 36-31 52q-35-16-31-52z'],
    ['gleam', 'M92 122q8 4 16 0']
  ],
  cigar: [
    ['line', 'M87 122q10-5 22-2M80 108l-3 12'],
    ['side', 'M106 117l32 5-1 8-32-6z'],
    ['gleam', 'M143 122q10-8 4-18t6-20']
  ],
  scarf: [
    ['side', 'M68 103l32-3 32 3q-2 28-32 52q-30-24-32-52z'],
    ['line', 'M82 116q18 10 36 0M90 130q10 6 20 0']
  ],
  longBeard: [
    ['light', mirrored('M100 114L80 112L69 100Q60 140 80 166L84 158Q88 182 100 196')],
    ['light', mirrored('M100 110Q82 108 74 130Q92 130 100 118')],
    ['line', 'M95 130h10M90 142q0 10 4 20M108 144q1 14-5 28']
  ],
  tooth: [
    ['dark', 'M85 114q15 6 30-2q-2 17-15 17t-15-15z'],
    ['light', 'M93 116h13v8H93z']
  ]
};
