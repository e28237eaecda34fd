// A village of thatched cottages at the edge of a forest.
import { picture } from '../../engine/art/emblem';
import type { World } from '../../engine/art/world';
import { word } from './words';

/** Left edge, width, height of the wall. */
const COTTAGES = [
  [62, 56, 26],
  [196, 64, 32],
  [334, 60, 28],
  [410, 52, 22]
] as const;
/** Middle, height. */
const PINES = [
  [18, 54],
  [44, 78],
  [184, 52],
  [326, 62],
  [404, 46],
  [524, 84],
  [494, 58],
  [556, 66],
  [582, 46]
] as const;

const cottages = (draw: (x: number, width: number, top: number) => string): string =>
  COTTAGES.map(([x, width, wall]) => draw(x, width, 150 - wall)).join('');

function pine([x, height]: (typeof PINES)[number]): string {
  const [tier, out, back] = [height / 3, height / 6, height / 9];
  const side = (down: number): string =>
    `l${out} ${down}h${-back}l${out} ${down}h${-back}l${out} ${down}`;
  return `M${x - 3 * out + 2 * back} 150${side(-tier)}${side(tier)}z`;
}

const MILL = 'M128 150l8-70h28l8 70z';
const SAILS =
  'M150 72l-32-32-9 9 26 26 6-12M150 72l32-32-9-9-26 26 12 6M150 72l32 32 9-9-26-26-6 12M150 72l-32 32 9 9 26-26-12-6';
const CHAPEL = 'M272 150v-44l13-15V66h20v25l13 15v44z';
const WOLF =
  'M432 76l1-16q-4-6-3-13l-2-6-6-11 3-1 5 6-2-9 3 0 7 10 8 0-4 5q3 4 3 10q11 8 13 20q6 0 9-6q2 10-9 11z';

export const world: World = {
  title: word('name'),
  fileName: 'werewolf',
  cardBack: { colour: '#12271f', emblem: picture('pine-tree') },
  skyline: {
    moon: 'M442 10a36 36 0 1 0 .1 0z',
    hills: 'M0 150q60-62 140-48t130 8q70-20 130 0l16-20-6-14h64l26 30q60 10 100 44z',
    shapes: [
      ['prowler', WOLF],
      ...PINES.map((each) => ['trees', pine(each)] as const),
      ['ochre', MILL + cottages((x, width, top) => `M${x + width - 22} ${top}v-35h8v35z`)],
      ['pale', CHAPEL + cottages((x, width, top) => `M${x} 150V${top}h${width}V150z`)],
      [
        'lines',
        cottages(
          (x, width, top) =>
            `M${x + 22} ${top}V150M${x + 22} 150L${x + 34} ${top}V150M${x + 34} 144h${width - 34}`
        )
      ],
      [
        'thatch',
        cottages(
          (x, width, top) =>
            `M${x - 6} ${top + 3}q6-8 10-24q2-6 8-6h${width - 24}q6 0 8 6q4 16 10 24z`
        )
      ],
      [
        'lines',
        cottages(
          (x, width, top) =>
            `M${x + 4} ${top - 19}h${width - 8}M${x + 10} ${top - 6}l-2 8M${x + width / 2} ${top - 6}v8M${x + width - 10} ${top - 6}l2 8`
        )
      ],
      ['roofs', 'M132 80q18-32 36 0zM281 66l14-38 14 38zM267 110l28-32 28 32h-7l-21-23-21 23z'],
      ['pale', SAILS],
      [
        'windows',
        'M144 150v-14a6 6 0 0 1 12 0v14zM288 150v-18a7 7 0 0 1 14 0v18zM295 102a6 6 0 1 0 .1 0z' +
          cottages(
            (x, width, top) =>
              `M${x + 6} 150v-11a5 5 0 0 1 10 0v11zM${x + (width + 34) / 2 - 5} ${top + 7}h10v8h-10z`
          )
      ],
      ['roofs', 'M295 28V12l13 4-13 4']
    ]
  }
};
