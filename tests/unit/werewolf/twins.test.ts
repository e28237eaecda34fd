import { expect, test } from 'vitest';
import { randomSetup } from '../../../scripts/simulate/random';
import { seeded, shuffled } from '../../../src/lib/engine/chance';
import { deckOf } from '../../../src/lib/engine/deck';
import { dealFault } from '../../../src/lib/engine/legal';
import { isCallUnanswered, leavingOf } from '../../../src/lib/flow/leavers';
import { rules } from '../../../src/lib/games/werewolf';
import { undoChange } from '../../../src/lib/machines/table/changes/steps';
import { noticeOfUndo } from '../../../src/lib/machines/table/notice';
import { makeOrKeepMove } from '../../../src/lib/machines/table/changes/waitingMoves';
import { leavingViews } from '../../../src/lib/views/hosting/leaving';
import { tableLog } from '../../../src/lib/views/log';
import { publicStepView } from '../../../src/lib/views/step';
import { perceived } from '../../helpers/perceived';
import { answer } from '../../helpers/players';
import { seeds } from '../../helpers/seeds';
import { countHands, gameIn, make, screens, sit, stepIn } from '../liveGames';
import { act, attack, brew, stepNamed, through, village, vote } from './support';

/** What the rules themselves make public, read from the facts and not from any view. */
function publicEvents(live) {
  const { round, deaths, shown, news, sheriff, barred, spared, tie, lastCount, result } =
    gameIn(live);
  const hidden = ['wolves', 'poison'];
  return JSON.stringify({
    round,
    dead: deaths.map(({ seat, cause }) => [seat, hidden.includes(cause) || cause]),
    shown: shown.map(({ seat, role }) => [seat, role]),
    news,
    office: [sheriff, barred, spared, tie, lastCount],
    result
  });
}

/** The second screen is sent `tableView`, which `perceived` holds. */
const seenAt = (live) => perceived(live) + JSON.stringify(publicStepView(live));

/** What Undo would show, and what it would say that it took back. */
function seenAfterUndo(live) {
  const undone = undoChange(live);
  return undone && seenAt(undone) + JSON.stringify(noticeOfUndo(live, undone));
}

/** The chart page and the inspector show the run only behind the gate, but its regions must not tell of the spare cards. */
const regionsOf = ({ position }) =>
  Object.keys(position.snapshot.machine.states.werewolf.states.night.states);

/** The scenes of a game: a night turn's private steps look the same, so they count as one. */
function scenesOf(lives) {
  const scenes = [];
  for (const live of lives) {
    // A game that is decided in the night ends on the spot, which is a public event too.
    if (gameIn(live).result) break;
    const scene = { live, events: publicEvents(live), seen: seenAt(live) };
    if (scene.seen !== scenes.at(-1)?.seen) scenes.push(scene);
  }
  return scenes;
}

/** Deals the cards that the first game never shows to other seats, and to the spares if the rules allow. */
function otherDeal({ roles, spare = [], shown }, draw) {
  const cards = [...roles, ...spare];
  const hidden = [...cards.keys()].filter((at) => !shown.some(({ seat }) => seat === at + 1));
  const moved = shuffled(hidden, draw);
  const all = cards.map((card, at) => cards[moved[hidden.indexOf(at)]] ?? card);
  const deal = { roles: all.slice(0, roles.length), spare: all.slice(roles.length) };
  const deck = deckOf(deal.roles);
  const isIllegal =
    dealFault(rules, deck, roles.length) || rules.dealing.spareFault(deck, deal.spare);
  return isIllegal ? otherDeal({ roles, spare, shown }, draw) : deal;
}

/** These picks show in the morning, so a twin that is to stay alike copies them where it can. */
const SHOWS = ['werewolf', 'bigwolf', 'whitewolf', 'witch', 'raven'];

function twinOf(played, table, draw) {
  const made = played.slice(1).flatMap(({ position }, index) => {
    const before = played[index];
    if (position.movesMade === before.position.movesMade) return [];
    return [{ round: gameIn(before).round, step: stepIn(before), move: position.moves.at(-1) }];
  });
  const byDay = made.filter(({ step }) => step.phase === 'day');
  const deal = otherDeal(gameIn(played.at(-1)), draw);
  return screens(sit({ ...table, ...deal }), (live) => {
    const [game, { phase, caller, awaits }] = [gameIn(live), stepIn(live)];
    if (phase === 'day') return byDay[0]?.step.awaits === awaits && byDay.shift().move;
    const same = made.find(({ round, step }) => round === game.round && step.caller === caller);
    const keeps = same && (SHOWS.includes(caller) || draw(2) === 0) && make(same.move)(live);
    return keeps ? same.move : answer(game, awaits, draw);
  });
}

test('games with the same public events look and sound the same', () => {
  const facts = {
    cards: ({ roles }) => roles,
    spares: ({ spare }) => spare?.toSorted(),
    stolen: ({ roleChanges }) => roleChanges,
    newWolves: ({ turned }) => turned,
    bitten: ({ taken }) => taken.flatMap(({ role, picked }) => (role === 'father' ? picked : [])),
    lovers: ({ titles }) => titles.filter(({ title }) => title === 'lover'),
    charmed: ({ titles }) => titles.filter(({ title }) => title === 'charmed'),
    powers: ({ powerless }) => powerless,
    lives: ({ wounded }) => wounded,
    rust: ({ rusted }) => rusted
  };
  const differed = new Set();
  for (let seed = 0; seed < seeds(100, 600); seed++) {
    const draw = seeded(seed);
    const table = { ...randomSetup('werewolf', 6 + draw(12), draw), moderator: 'tablet' };
    const choose = (live) =>
      gameIn(live).round <= 3 && answer(gameIn(live), stepIn(live).awaits, draw);
    const played = [...screens(sit(table), choose)];
    const [ours, theirs] = [scenesOf(played), scenesOf(twinOf(played, table, draw))];

    let alike = [];
    for (const [index, one] of ours.entries()) {
      const other = theirs[index];
      if (one.events !== other?.events) break;
      expect(other.seen, `seed ${seed}`).toBe(one.seen);
      alike = [one.live, other.live];
      const [ourUndo, theirUndo] = alike.map(seenAfterUndo);
      expect(theirUndo, `seed ${seed}`).toBe(ourUndo);
      if (ourUndo) differed.add('undo');
      const [a, b] = alike.map(gameIn);
      for (const [fact, read] of Object.entries(facts))
        if (JSON.stringify(read(a)) !== JSON.stringify(read(b))) differed.add(fact);
      if (stepIn(one.live).name !== stepIn(other.live).name) differed.add('a move against none');
      const hidesDeadCard = a.deaths.some(({ seat }) => a.roles[seat - 1] !== b.roles[seat - 1]);
      if (hidesDeadCard) differed.add("the dead's cards");
      if (a.round > 2) differed.add('night 3');
    }
    expect(regionsOf(theirs[0].live), `seed ${seed}`).toEqual(regionsOf(ours[0].live));
    const [ourLog, theirLog] = alike.map((live) => JSON.stringify(tableLog(live)));
    expect(theirLog, `seed ${seed}`).toBe(ourLog);
  }
  // The comparison must have reached the cases that it is there for.
  const cases = [
    ...Object.keys(facts),
    'a move against none',
    'night 3',
    'undo',
    "the dead's cards"
  ];
  expect(cases.filter((each) => !differed.has(each))).toEqual([]);
});

const hidden = (cards) => village(cards, { moderator: 'tablet', options: { reveal: false } });
const seenIn = (cards, ...moves) =>
  scenesOf(through(hidden(cards), ...moves)).map(({ seen }) => seen);

test.each([
  [
    'the wolves from the poison',
    ['werewolf witch', attack(5), brew()],
    ['werewolf witch', attack(), brew(null, 5)]
  ],
  ['a bite from a night of nobody', ['father', attack(5), act('father', 5)], ['father', attack()]],
  [
    "the Elder's lost life from a shield",
    ['werewolf elder defender', act('defender'), attack(2)],
    ['werewolf elder defender', act('defender', 5), attack(5)]
  ],
  [
    'a Wild Child who has changed from one who has not',
    ['werewolf wildchild', act('wildchild', 5), attack(5), vote(), attack()],
    ['werewolf wildchild', act('wildchild', 6), attack(5), vote(), attack()]
  ],
  [
    'a bite that the Elder resists from one that is kept',
    ['father elder', attack(2), act('father', 2), vote(), attack()],
    ['father elder', attack(2), act('father'), vote(), attack()]
  ],
  [
    'a Wolf-Hound who joins the wolves from one who does not',
    ['werewolf hound', { type: 'choose', side: 'wolves' }, attack(5), vote(), attack()],
    ['werewolf hound', { type: 'choose', side: 'village' }, attack(5), vote(), attack()]
  ],
  [
    'a dead Piper from one who charms',
    ['werewolf piper', attack(2), act('piper'), vote(), attack()],
    ['werewolf villager piper', attack(2), act('piper', 5, 6), vote(), attack(), act('piper', 7, 8)]
  ],
  [
    'a Big Bad Wolf who has been stopped from one who holds back',
    ['werewolf bigwolf', attack(), act('bigwolf'), vote({ 1: 1 }), attack(5)],
    [
      'villager bigwolf werewolf',
      attack(),
      act('bigwolf'),
      vote({ 1: 1 }),
      attack(5),
      act('bigwolf')
    ]
  ],
  [
    'a Seer who has lost her powers from one who has them',
    ['werewolf seer elder', act('seer'), attack(), vote({ 3: 1 }), attack()],
    [
      'werewolf seer villager elder',
      act('seer'),
      attack(),
      vote({ 3: 1 }),
      act('seer', 1),
      attack()
    ]
  ]
])('the table cannot tell %s', (_, one, other) => expect(seenIn(...other)).toEqual(seenIn(...one)));

test.each([
  ['the Idiot', 'werewolf idiot', 'werewolf villager idiot', [2]],
  [
    'a living Scapegoat',
    'werewolf scapegoat',
    'werewolf villager villager villager scapegoat',
    [3, 4]
  ]
])('a count that is not yet confirmed does not tell of %s', (_, one, other, seats) => {
  const [ours, theirs] = [one, other].map((cards) => {
    const voting = stepNamed(through(hidden(cards), attack(5)), 'vote');
    return seenAt(seats.reduce((live, seat) => countHands(seat, 2)(live), voting));
  });
  expect(ours).toContain('"cast":' + seats.length * 2);
  expect(theirs).toBe(ours);
});

test('a night looks the same whatever card a player who has left holds', () => {
  let unansweredAgainstAnswered = 0;
  for (let seed = 0; seed < seeds(25, 200); seed++) {
    const draw = seeded(seed);
    const setup = randomSetup('werewolf', 7, draw);
    // The Innocent's seat is public, and the Angel's vote would take the leaver out before the night.
    const roles = setup.roles.map((role) =>
      ['innocent', 'angel'].includes(role) ? 'villager' : role
    );
    const table = { ...setup, options: { sheriff: 'none' }, moderator: 'tablet' };
    const [ours, theirs] = [roles, shuffled(roles, draw)].map((dealt) => {
      const seated = sit({ ...table, roles: dealt });
      const night = [];
      const choose = (live) => answer(gameIn(live), stepIn(live).awaits, draw);
      for (const live of screens(makeOrKeepMove(seated, leavingOf(seated, 1)), choose)) {
        if (stepIn(live).name === 'news' || gameIn(live).result) break;
        night.push(live);
      }
      const seen = night.map((live) => seenAt(live) + JSON.stringify(leavingViews(live)));
      return { seen: [...new Set(seen)], isUnanswered: night.some(isCallUnanswered) };
    });
    expect(theirs.seen, `seed ${seed}`).toEqual(ours.seen);
    unansweredAgainstAnswered += Number(ours.isUnanswered !== theirs.isUnanswered);
  }
  expect(unansweredAgainstAnswered).toBeGreaterThan(3);
});
