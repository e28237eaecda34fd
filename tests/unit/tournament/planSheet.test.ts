import { expect, test } from 'vitest';
import { readPlan } from '../../../src/lib/setup/planSheet';
import { NAMES } from '../../helpers/games';
import { say } from './support';

const PEOPLE = [...NAMES.slice(0, 17), 'Smith, Jo', 'Ник', 'Tural 2'];
/** By round and table, the names in seat order. */
const PLAN = [
  [PEOPLE.slice(0, 10), PEOPLE.slice(10)],
  [PEOPLE.filter((_, at) => at % 2).reverse(), PEOPLE.filter((_, at) => at % 2 === 0)]
];
const SEATS = [...Array(10).keys()];
const LIST = PLAN.flatMap((tables, round) =>
  tables.flatMap((names, table) =>
    names.map((name, seat) => [round + 1, table + 1, seat + 1, name])
  )
);
const HEADED = [['Round', 'Table', 'Seat', 'Name'], ...LIST];
/** A block of ten rows for each round, under the rows that `heading` gives. */
const grid = (heading, row) =>
  PLAN.flatMap((tables, round) => [
    ...heading(round + 1),
    ...SEATS.map((at) =>
      row(
        tables.map((names) => names[at]),
        at + 1,
        round + 1
      )
    )
  ]);
const once =
  (...rows) =>
  (round) =>
    round === 1 ? rows : [];

const pasted = (rows) => rows.map((row) => row.join('\t')).join('\n');
function read(text, from = 1) {
  const found = readPlan(text, 10, from);
  if ('says' in found) return say(found);
  return found.plan.map((tables) => tables.map((seats) => seats.map((at) => found.names[at])));
}

test.each(
  Object.entries({
    'rows under headings': HEADED,
    'rows with no headings': LIST,
    'names under a heading that we do not know': HEADED.with(0, ['Round', 'Table', 'Seat', 'Who']),
    'rows under a title, with a gap and a total': [
      ['Spring Cup'],
      [],
      ...HEADED,
      [],
      ['Total', '', '', 40]
    ],
    'rows sorted by name': [HEADED[0], ...LIST.toSorted((a, b) => a[3].localeCompare(b[3]))],
    'Russian headings in another order, and one more column': [
      ['Игрок', 'Клуб', '№ стола', 'Место', 'Тур'],
      ...LIST.map(([round, table, seat, name]) => [name, 'Baku', table, seat, round])
    ],
    'merged cells': [
      HEADED[0],
      ...LIST.map(([round, table, seat, name]) => [
        seat + table === 2 ? round : '',
        seat === 1 ? table : '',
        seat,
        name
      ])
    ],
    'words with the numbers': [
      HEADED[0],
      ...LIST.map(([round, table, seat, name]) => [
        `Round ${round}`,
        `Table ${'AB'[table - 1]}`,
        `${seat}.0`,
        name
      ])
    ],
    'the same with no headings': LIST.map(([round, table, seat, name]) => [
      `Round ${round}`,
      `Table ${table}`,
      seat,
      name
    ]),
    'rows with no seats': [['Tur', 'Masa', 'Ad'], ...LIST.map((row) => row.toSpliced(2, 1))],
    'a row for each table': [
      ['Round', 'Table', ...SEATS.map((at) => at + 1)],
      ...PLAN.flatMap((tables, round) =>
        tables.map((names, table) => [round + 1, table + 1, ...names])
      )
    ],
    'a grid, as the app prints it': grid(
      (round) => [[`Round ${round}`, 'Table 1', 'Table 2']],
      (names, seat) => [seat, ...names]
    ),
    'a grid with columns of rounds and seats': grid(
      once(['Коло', 'Место', 'Маса 1', 'Маса 2']),
      (names, seat, round) => [round, seat, ...names]
    ),
    'a grid with headings of their own, and judges': grid(
      (round) => [[], [`${round}-й тур`], ['', '1 стол', '2 стол'], ['Судья', 'Вера', 'Олег']],
      (names, seat) => [seat, ...names]
    ),
    'a grid of names alone': grid(once(['Table 1', 'Table 2']), (names) => names),
    'a grid with no headings': grid(once(), (names, seat) => [seat, ...names]),
    'a grid with seats beside each table': grid(
      (round) => [
        [`Round ${round}`],
        ['Table 1', '', '', 'Table 2'],
        ['Seat', 'Name', '', 'Seat', 'Name']
      ],
      ([one, other], seat) => [seat, one, '', seat, other]
    ),
    'rounds side by side': [
      ['', 'Round 1', '', 'Round 2'],
      ['Seat', 'Table 1', 'Table 2', 'Table 1', 'Table 2'],
      ...SEATS.map((at) => [at + 1, ...PLAN.flat().map((names) => names[at])])
    ],
    'tables one under another': PLAN.flatMap((tables, round) =>
      tables.flatMap((names, table) => [
        [`Round ${round + 1}, table ${table + 1}`],
        ...names.map((name, at) => [at + 1, name])
      ])
    )
  })
)('%s', (_, rows) => expect(read(pasted(rows))).toEqual(PLAN));

test.each([',', ';'])('a CSV file with “%s”, quotes and Windows line ends', (separator) => {
  const lines = HEADED.map((row) => row.map((cell) => `"${cell}"`).join(separator));
  expect(read(`\ufeffsep=${separator}\r\n${lines.join('\r\n')}\r\n`)).toEqual(PLAN);
});

test('one table, with a column for each round', () => {
  const rows = [
    ['Seat', 'Game 1', 'Game 2'],
    ...SEATS.map((at) => [at + 1, PEOPLE[at], PEOPLE[9 - at].toUpperCase()])
  ];
  expect(read(pasted(rows))).toEqual([[PEOPLE.slice(0, 10)], [PEOPLE.slice(0, 10).reverse()]]);
});

test('rounds that have begun are left out', () => {
  expect(read(pasted(HEADED), 2)).toEqual(PLAN.slice(1));
  expect(read(pasted(HEADED), 3)).toMatch(/starts at round 3/);
});

test.each([
  [HEADED.with(5, [1, 1, 'five', 'Ann']), 'Row 6: the seat must be a number from 1, not "five".'],
  [HEADED.with(5, [0, 1, 5, 'Ann']), 'Row 6: the round must be a number from 1, not "0".'],
  [HEADED.with(5, [1, 1, 11, 'Ann']), 'Row 6: Ann is in seat 11, but a table has 10 seats.'],
  [
    [[], ...HEADED.with(5, [1, 1, 4, 'Ann'])],
    'Row 7: round 1, table 1, seat 4 is already taken, in row 6.'
  ],
  [
    HEADED.with(15, [1, 2, 5, PEOPLE[0]]),
    `Row 16: ${PEOPLE[0]} already plays in round 1, in row 2.`
  ],
  [HEADED.with(5, [1, 1, 5, '']), 'Near row 5: round 1, table 1 has nobody in seat 5.'],
  [HEADED.slice(0, -1), 'Near row 40: round 2, table 2 has nobody in seat 10.'],
  [HEADED.with(5, [1, 1, 5, 'x'.repeat(41)]), 'Row 6: a name must have 1 to 40 characters.'],
  [
    HEADED.map((row) => (row[0] === 2 ? row.with(0, 3) : row)),
    'Row 22: there is a round 3, but no round 2.'
  ],
  [
    HEADED.map((row) => (row[1] === 2 ? row.with(1, 3) : row)),
    'Row 12: round 1 has a table 3, but no table 2.'
  ],
  [
    [
      [1, 2],
      [3, 4]
    ],
    'No seating plan was found.'
  ]
])('fault %# is named, with its row', (rows, said) => expect(read(pasted(rows))).toContain(said));
