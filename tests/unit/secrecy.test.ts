import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomSetup } from '../../scripts/simulate/random';
import { readCatalogue } from '../../scripts/vite/messages';
import { seeded, shuffled } from '../../src/lib/engine/chance';
import { seatsOf } from '../../src/lib/engine/table';
import { isCallUnanswered, leavingOf } from '../../src/lib/flow/leavers';
import { hasFailed } from '../../src/lib/games/classic/rules/taken';
import { RULE_SETS } from '../../src/lib/machines/game/ruleSets';
import { swapChairs } from '../../src/lib/machines/table/changes/cards';
import { makeOrKeepMove } from '../../src/lib/machines/table/changes/waitingMoves';
import { wordingKey } from '../../src/lib/messages/wordings';
import { leavingViews } from '../../src/lib/views/hosting/leaving';
import { tableLog } from '../../src/lib/views/log';
import { tableView } from '../../src/lib/views/table';
import { perceived } from '../helpers/perceived';
import { answer } from '../helpers/players';
import { seeds } from '../helpers/seeds';
import { traitsSetup, traitsTable } from '../helpers/traits';
import { gameIn, goOn, make, screens, sit, stepIn } from './liveGames';

const ENGLISH = readCatalogue('en');
const act = (role, target) => ({ type: 'act', role, target });
const NO_POTION = { type: 'brew', heal: false, poison: null };
const OPEN_MOVES = ['suspects', 'vote', 'blast', 'revenge'];

/** What the rules themselves make public, read from the facts and not from any view. */
function publicEvents(live) {
  const { rules, round, deaths, shown, news, suspects, tied, tally, result } = gameIn(live);
  // In Classic the news names the Mafia's victim, and gives the other dead in seat order, with no cause.
  const dead = rules === 'classic' ? deaths.map(({ seat }) => seat).sort() : deaths;
  const { name } = stepIn(live);
  const mourning = name === 'mourning' || name === 'mourned';
  return JSON.stringify({
    round,
    dead,
    shown: shown.toSorted((a, b) => a.seat - b.seat),
    news,
    suspects,
    tied,
    tally,
    mourning,
    // A last shot is taken openly.
    shooting: name === 'lastAct' && gameIn(live).lastShots?.[0],
    result: name === 'winners' && result
  });
}

const isLethal = (live) =>
  gameIn(live).turns?.some(
    ({ role, ability }) =>
      role === stepIn(live).caller && ['kill', 'brew', 'silence'].includes(ability)
  );

/** Names a question, so that a twin can be given the same answer to it. */
function questionAt(live) {
  const { round, tied, lastShots } = gameIn(live);
  const { awaits, caller } = stepIn(live);
  return [round, awaits, caller, !!tied, lastShots?.[0]].join('.');
}

/**
 * Plays another game with the same deck. Cards that the first game never shows are dealt to other seats,
 * and each night choice is made anew half of the time; what is done in the open is copied.
 */
function twinOf(played, fields, draw) {
  const last = played.at(-1);
  const { roles, shown } = gameIn(last);
  const hidden = roles
    .map((_, index) => index)
    .filter((index) => !shown.some(({ seat }) => seat === index + 1));
  const moved = shuffled(hidden, draw);
  const twinRoles = roles.map((role, index) =>
    hidden.includes(index) ? roles[moved[hidden.indexOf(index)]] : role
  );
  const answers = new Map(
    played.flatMap((live, index) => {
      const { moves } = played[index + 1]?.position ?? live.position;
      const key = questionAt(live);
      return moves.length > live.position.moves.length ? [[key, moves.at(-1)]] : [];
    })
  );
  return screens(sit({ ...fields, id: 'twin', roles: twinRoles }), (live) => {
    const { awaits } = stepIn(live);
    const same = answers.get(questionAt(live));
    if (OPEN_MOVES.includes(awaits)) return same;
    const keeps =
      same && make(same)(live) && (awaits === 'attack' || isLethal(live) || draw(2) === 0);
    return keeps ? same : answer(gameIn(live), awaits, draw);
  });
}

/** The scenes of a game: a night turn's private steps look the same, so they count as one. */
function scenesOf(lives) {
  const scenes = [];
  for (const live of lives) {
    const scene = { live, events: publicEvents(live), perceived: perceived(live) };
    if (stepIn(live).name !== 'cards' && scene.perceived !== scenes.at(-1)?.perceived)
      scenes.push(scene);
  }
  return scenes;
}

// A judged game and Werewolf have tests of their own, as their tables make other things public.
const UNJUDGED = RULE_SETS.filter(({ id, needsHost }) => !needsHost && id !== 'werewolf');

const DEALS = [
  ...UNJUDGED.map(({ id, minPlayers }) => ({
    id,
    minPlayers,
    deal: (players, draw) => randomSetup(id, players, draw),
    runs: seeds(120, 400)
  })),
  { id: 'recruits and returns', minPlayers: 8, deal: traitsSetup, runs: seeds(40, 300) }
];

test.each(DEALS)('$id: games with the same public events look and sound the same', (rules) => {
  const ofTraits = { recruitedAgainstNot: 0, afterAReturn: 0 };
  const compared = {
    scenes: 0,
    afterNightTwo: 0,
    reworded: 0,
    otherCards: 0,
    otherTitles: 0,
    deadAgainstLiving: 0,
    blockedAgainstFree: 0,

    neverShown: 0,
    ownRoles: 0
  };
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: rules.minPlayers, max: 16 }),
      fc.integer({ min: 30, max: 150 }),
      (seed, players, length) => {
        const draw = seeded(seed);
        const { roles, ...table } = rules.deal(players, draw);
        const fields = { ...table, moderator: 'tablet' };
        const played = [
          ...screens(sit({ ...fields, roles }), (at) => answer(gameIn(at), stepIn(at).awaits, draw))
        ].slice(0, length);
        const [ours, theirs] = [scenesOf(played), scenesOf(twinOf(played, fields, draw))];

        let alike = [];
        for (const [index, one] of ours.entries()) {
          const other = theirs[index];
          // The end of the game is a public event too.
          const ended = [one, other].filter((scene) => scene && gameIn(scene.live).result).length;
          if (one.events !== other?.events || ended === 1) break;
          expect(other.perceived).toBe(one.perceived);
          alike = [one, other];

          const [a, b] = [gameIn(one.live), gameIn(other.live)];
          const differ = (read) => Number(String(read(a)) !== String(read(b)));
          compared.blockedAgainstFree += differ(({ taken }) => taken?.some(hasFailed));

          compared.neverShown += Number(a.options.reveal === 'never' && a.deaths.length > 0);
          compared.ownRoles += Number(!!stepIn(one.live).caller?.startsWith('custom-'));
          ofTraits.recruitedAgainstNot += differ(({ roleChanges }) => roleChanges.length);
          ofTraits.afterAReturn += Number(a.news.some(({ kind }) => kind === 'revived'));
          compared.scenes++;
          compared.afterNightTwo += Number(a.round > 2);
          compared.otherCards += Number(String(a.roles) !== String(b.roles));
          compared.otherTitles += Number(JSON.stringify(a.titles) !== JSON.stringify(b.titles));
          const isReworded = tableView(one.live).lines.some(
            ({ say, variant = 0 }) => wordingKey(ENGLISH, say, variant, 0) !== say
          );
          const isOneDead =
            (stepIn(one.live).name === 'pretend') !== (stepIn(other.live).name === 'pretend');
          compared.reworded += Number(isReworded);
          compared.deadAgainstLiving += Number(isOneDead);
        }
        // The log only grows, so the last scene that they share holds all of it.
        const [ourLog, theirLog] = alike.map(({ live }) => JSON.stringify(tableLog(live)));
        expect(theirLog).toBe(ourLog);
      }
    ),
    { seed: 1986, numRuns: rules.runs }
  );

  // The comparison must have reached the cases that it is there for.
  if (rules.deal === traitsSetup) {
    for (const [reached, times] of Object.entries(ofTraits))
      expect(times, reached).toBeGreaterThan(0);
    return;
  }
  const { scenes, afterNightTwo, reworded, otherCards, otherTitles, ...ofClassic } = compared;
  for (const [reached, times] of Object.entries({
    scenes,
    afterNightTwo,
    reworded,
    otherCards,
    otherTitles
  }))
    expect(times, reached).toBeGreaterThan(200);
  if (rules.id === 'classic')
    for (const [reached, times] of Object.entries(ofClassic))
      expect(times, reached).toBeGreaterThan(10);
});

test.each([
  [
    'who killed',
    [
      [3, 2],
      [2, 3]
    ].map(([maniac, vigilante]) => ({
      moves: [act('maniac', maniac + 3), act('vigilante', vigilante + 3), NO_POTION]
    }))
  ],
  [
    'a blade from poison',
    [
      { moves: [act('maniac', 5), act('vigilante', null), NO_POTION] },
      { moves: [act('maniac', null), act('vigilante', null), { ...NO_POTION, poison: 5 }] }
    ]
  ],
  [
    'a cure from a night of nobody',
    [
      {
        victim: 6,
        moves: [act('maniac', null), act('vigilante', null), { ...NO_POTION, heal: true }]
      },
      { moves: [act('maniac', null), act('vigilante', null), NO_POTION] }
    ]
  ]
])('the morning does not tell %s', (_, nights) => {
  const [one, other] = nights.map(({ victim = null, moves }) =>
    sit({
      rules: 'classic',
      roles: ['mafia', 'maniac', 'vigilante', 'witch', ...Array(4).fill('citizen')],
      options: { reveal: 'never' },
      moderator: 'tablet',
      moves: [{ type: 'attack', target: victim }, ...moves],
      progress: { step: 'discussion' }
    })
  );
  expect(stepIn(one).name).toBe('discussion');
  expect(perceived(other)).toBe(perceived(one));
  expect(tableLog(other)).toEqual(tableLog(one));
});

test.each([
  ['a vest from a night of nobody', ['saul leon', 2, null, null], ['saul leon', null, null, null]],
  ['a backfire from a kill', ['saul leon', null, null, 5], ['saul mafia leon', null, null, 2]],
  ['a recruit from no try', ['saul leon', 9, 5, null], ['saul leon', 9, null, null]],
  ['a recruit from a failed try', ['saul leon', 9, 5, null], ['saul leon', 9, 2, null]]
])('no scene of two nights tells %s', (_, ...games) => {
  const [one, other] = games.map(([cards, ...firstNight]) => {
    const table = traitsTable(cards.includes('mafia') ? cards : `${cards} mafia`);
    const choose = (live) => {
      const [{ round, tonight }, { awaits, caller }] = [gameIn(live), stepIn(live)];
      if (awaits === 'vote') return round < 2 && { type: 'vote', tally: {} };
      const target = round === 1 ? firstNight[tonight.length] : null;
      return awaits === 'act' ? act(caller, target) : { type: awaits, target };
    };
    const scenes = scenesOf(screens(sit({ ...table, moderator: 'tablet' }), choose));
    const { live } = scenes.at(-1);
    expect([gameIn(live).round, stepIn(live).name]).toEqual([2, 'vote']);
    return [...scenes.map((scene) => scene.perceived), tableLog(live)];
  });
  expect(other).toEqual(one);
});

test("a dead Doctor's call is a living one's, in each night's wording", () => {
  const [dead, living] = [2, 3].map((seat) => {
    const roles = ['mafia', ...Array(7).fill('citizen')].with(seat - 1, 'doctor');
    const choose = (live) => {
      const [{ round }, { awaits }] = [gameIn(live), stepIn(live)];
      if (awaits === 'vote') return round < 4 && { type: 'vote', tally: {} };
      return { type: awaits, target: awaits === 'attack' && round === 1 ? 2 : null };
    };
    return scenesOf(screens(sit({ rules: 'classic', roles, moderator: 'tablet' }), choose));
  });
  expect(dead.map((scene) => scene.perceived)).toEqual(living.map((scene) => scene.perceived));
  const questions = dead
    .filter(({ live }) => stepIn(live).name === 'pretend')
    .map(({ live }) => tableView(live).lines.at(-1))
    .map(({ say, variant }) => ENGLISH[wordingKey(ENGLISH, say, variant, 0)]);
  expect(questions).toEqual([
    ENGLISH['classic:say.ask.doctor~2'],
    ENGLISH['classic:say.ask.doctor'],
    ENGLISH['classic:say.ask.doctor~2']
  ]);
});

test('a night death is not on the table while the tablet goes round to tell the lovers', () => {
  const moves = [
    { type: 'attack', target: 9 },
    { type: 'save', target: 3 },
    { type: 'investigate', target: 1 },
    { type: 'pair', seats: [9, 10] }
  ];
  const lovers = sit({
    rules: 'classic',
    moderator: 'tablet',
    moves,
    progress: { step: 'lovers' }
  });
  expect(tableView(lovers).seats.filter(({ dead }) => dead)).toEqual([]);
  expect(
    tableView(goOn(goOn(lovers)))
      .seats.filter(({ dead }) => dead)
      .map(({ seat, card }) => [seat, card])
  ).toEqual([
    [9, null],
    [10, null]
  ]);
});

test('a card that the Traitor published does not gain the badge when its holder is promoted', () => {
  const quiet = [{ type: 'suspects', seats: [] }];
  const moves = [
    { type: 'protect', target: 9 },
    ...quiet,
    { type: 'attack', target: 4 },
    { type: 'shoot', target: 10 },
    { type: 'peek', target: 10 },
    { type: 'publish', tell: true },
    { type: 'strike', target: null }
  ];
  const live = sit({
    options: { earlyCadence: true },
    moderator: 'tablet',
    moves,
    progress: { step: 'discussion' }
  });
  expect(gameIn(live).titles).toContainEqual({ title: 'commissar', seat: 10 });
  expect(JSON.stringify(tableView(live))).not.toContain('"badge"');
  expect(tableView(live).seats[9].card).toEqual({
    role: expect.objectContaining({ id: 'citizen' })
  });
});

test.each(UNJUDGED)(
  '$id: a leaver and a swap of chairs look the same whoever holds which card',
  (rules) => {
    const compared = { unansweredAgainstAnswered: 0 };
    for (let seed = 0; seed < seeds(25, 400); seed++) {
      const draw = seeded(seed);
      const setup = { ...randomSetup(rules.id, rules.minPlayers + 2, draw), moderator: 'tablet' };
      const [seat, other] = shuffled(seatsOf(setup), draw);
      const [ours, theirs] = [setup.roles, shuffled(setup.roles, draw)].map((roles) => {
        const swapped = swapChairs(sit({ ...setup, roles }), {
          seats: [seat, other],
          withCards: true
        });
        const left = makeOrKeepMove(swapped, leavingOf(swapped, seat));
        const night = [];
        for (const live of screens(left, (at) => answer(gameIn(at), stepIn(at).awaits, draw))) {
          // What the morning tells is public, and the test above compares it.
          if (!stepIn(live).eyes && night.some((each) => stepIn(each).eyes)) break;
          night.push(live);
        }
        const seen = night.map((live) => perceived(live) + JSON.stringify(leavingViews(live)));
        return { seen: [...new Set(seen)], isUnanswered: night.some(isCallUnanswered) };
      });
      expect(theirs.seen, `seed ${seed}`).toEqual(ours.seen);
      compared.unansweredAgainstAnswered += Number(ours.isUnanswered !== theirs.isUnanswered);
    }
    expect(compared.unansweredAgainstAnswered).toBeGreaterThan(3);
  }
);
