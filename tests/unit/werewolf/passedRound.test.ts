// Which decks can be passed round. A night can be if no screen is made wrong by a reply that comes after it.
import { expect, onTestFinished, test, vi } from 'vitest';
import { drawOne, seeded } from '../../../src/lib/engine/chance';
import { roundAt } from '../../../src/lib/flow/round/layout';
import { mayChangeWay, wayOf } from '../../../src/lib/flow/ways';
import { rules } from '../../../src/lib/games/werewolf';
import { ROLE_IDS } from '../../../src/lib/games/werewolf/roles/library';
import { withProgress } from '../../../src/lib/machines/table/changes/progress';
import { takeReply } from '../../../src/lib/machines/table/changes/replies';
import { lookView } from '../../../src/lib/views/holder';
import { roundScreenView } from '../../../src/lib/views/roundScreen';
import { publicStepView } from '../../../src/lib/views/step';
import { perceived } from '../../helpers/perceived';
import { answer } from '../../helpers/players';
import { passableSetup, replyFor } from '../../helpers/replies';
import { seeds } from '../../helpers/seeds';
import { change, gameIn, goOn, make, screens, sit, stepIn } from '../liveGames';
import { act, attack, stepNamed, through, toldIn, village, vote } from './support';

const ROUND = { moderator: 'tablet', progress: { passedRound: true } };

/** What a screen asks and tells, apart from the picks of partners who came earlier. */
function privateScreen(live, index) {
  const { question, ...rest } = roundScreenView(live, index);
  return JSON.stringify({ ...rest, asks: question && { ...question, partners: [] } });
}

/** Plays a night with random replies. Gives the morning, or throws if a player was asked or told what later proved wrong. */
function passRound(dusk, draw) {
  const seen = [];
  for (let live = dusk; ;) {
    const { done, seat } = roundAt(live);
    const { question, eitherOr } = roundScreenView(live, done);
    const choices = question ? [...question.targets, ...(question.nobody ? [null] : [])] : [null];
    const other = !!eitherOr && drawOne(eitherOr.answers, draw).other;
    seen.push({ seat, screen: privateScreen(live, done) });
    const after = takeReply(live, { seat: drawOne(choices, draw), other }, done);
    if (roundAt(after)?.done === 0) throw new Error('The replies make no night');
    if (roundAt(after)) live = after;
    else {
      // A player's own later replies are left out, as their screens may go by those.
      for (const [index, { seat: own, screen }] of seen.entries()) {
        const replies = live.progress.replies.map((reply, at) =>
          at >= index && seen[at].seat === own ? dusk.progress.replies[at] : reply
        );
        if (privateScreen(withProgress(live, { replies }), index) !== screen)
          throw new Error(`Seat ${own} had a screen that a later reply has changed`);
      }
      return after;
    }
  }
}

function playNights(live, nights, draw) {
  while (stepIn(live).phase !== 'end' && gameIn(live).round <= nights)
    live = roundAt(live)
      ? passRound(live, draw)
      : (goOn(live) ?? make(answer(gameIn(live), stepIn(live).awaits, draw))(live));
}

function dealWith(role, draw) {
  const setup = passableSetup('werewolf', 6 + draw(5), draw);
  return setup.roles.includes(role) ? setup : dealWith(role, draw);
}

test('in any deck that may be passed round, no screen is made wrong by a later reply', () => {
  const fit = ROLE_IDS.filter((role) => !['thief', 'hound'].includes(role));
  for (let seed = 0; seed < seeds(fit.length, 200); seed++) {
    const draw = seeded(seed);
    const setup = dealWith(fit[seed % fit.length], draw);
    expect(() => playNights(sit({ ...setup, ...ROUND }), 3, draw), `seed ${seed}`).not.toThrow();
  }
});

test.each([
  ['seer werewolf thief', ['werewolf', 'villager']],
  ['werewolf hound'],
  ['witch werewolf father'],
  ['whitewolf werewolf father'],
  ['piper werewolf father'],
  ['witch werewolf bigwolf'],
  ['witch werewolf whitewolf']
])('a deck of %s is refused, as its night would go wrong', (cards, spare) => {
  expect(wayOf(village(cards, { ...ROUND, spare })).id).toBe('called');
  vi.spyOn(rules.passedRound, 'unfitRoles').mockReturnValue([]);
  // The Thief and the Wolf-Hound are given a screen on which to answer.
  const { rounds } = rules.passedRound;
  vi.spyOn(rules.passedRound, 'rounds').mockImplementation((game) => ({
    ...rounds(game),
    endsWithChoice: true
  }));
  onTestFinished(() => vi.restoreAllMocks());
  expect(() => {
    for (let seed = 0; seed < 60; seed++)
      playNights(village(cards, { ...ROUND, spare }), 1, seeded(seed));
  }).toThrow(/later reply|too few screens|no night/);
});

test("a Big Bad Wolf picks in the second round, and is not offered the pack's victim", () => {
  const moves = [attack(5), act('bigwolf', 6)];
  let live = stepNamed(through(village('bigwolf werewolf', ROUND)), 'dusk');
  for (let at; (at = roundAt(live)); live = takeReply(live, replyFor(live, moves), at.done))
    if (at.round === 2 && at.seat === 1)
      expect(roundScreenView(live, at.done).question.targets).toEqual([3, 4, 6, 7, 8]);
  expect(live.position.moves).toEqual(moves);
});

test('a bite is told in a look of its own, and a bitten Seer then picks for the pack too', () => {
  const pass = (dusk, moves) => {
    let live = dusk;
    for (let at; (at = roundAt(live));) live = takeReply(live, replyFor(live, moves), at.done);
    return live;
  };
  const first = [act('seer', 5), attack(1), act('father', 1)];
  const look = pass(stepNamed(through(village('seer father', ROUND)), 'dusk'), first);
  expect(toldIn(lookView(look, { seat: 1, again: false }).secret)).toEqual([
    'secret.wolvesNow 1,2'
  ]);

  const dusk = through(look, vote()).at(-1);
  const asked = [0, 1].map((index) => roundScreenView(dusk, index).question.role.id);
  expect(asked).toEqual(['seer', 'werewolf']);
  const second = [act('seer', 6), attack(7)];
  expect(pass(dusk, second).position.moves).toEqual([...first, vote(), ...second]);
});

test('a Thief and a Wolf-Hound stop only the first night from being passed round', () => {
  const table = { moderator: 'tablet', spare: ['werewolf', 'seer'] };
  const moves = [{ type: 'steal', card: 1 }, { type: 'choose', side: 'wolves' }, attack()];
  const called = through(village('werewolf thief hound', table), ...moves);
  const isFirstNight = (live) => stepIn(live).phase === 'night';
  expect(called.filter(isFirstNight).some(mayChangeWay)).toBe(false);

  const dusk = through(change('changeWay')(called.at(-1)), vote()).at(-1);
  const asked = [];
  let live = dusk;
  for (let at; (at = roundAt(live)); live = takeReply(live, replyFor(live, [attack(5)]), at.done))
    if (roundScreenView(live, at.done).question?.role) asked.push(at.seat);
  expect([asked, live.position.moves.at(-1)]).toEqual([[1, 2, 3], attack(5)]);
});

test('the table sees the same round, and each look has the same shape, whoever holds the cards', () => {
  for (let seed = 0; seed < seeds(10, 80); seed++) {
    const draw = seeded(seed);
    const setup = passableSetup('werewolf', 8, draw);
    // The Innocent's seat is public, and the Angel's vote would show a card.
    const roles = setup.roles.map((role) => (/innocent|angel/.test(role) ? 'villager' : role));
    const [ours, theirs] = [roles, roles.toReversed()].map((dealt) => {
      const seated = sit({ ...setup, ...ROUND, roles: dealt, options: { sheriff: 'none' } });
      const seen = [];
      for (let live = [...screens(seated, () => null)].at(-1), at; (at = roundAt(live));) {
        const { question, eitherOr } = roundScreenView(live, at.done);
        const shape = [at, question?.listed, eitherOr?.answers.length];
        seen.push(perceived(live) + JSON.stringify([publicStepView(live), shape]));
        const seat = question?.targets.length ? drawOne(question.targets, draw) : null;
        live = takeReply(live, { seat, other: false }, at.done);
      }
      return seen;
    });
    expect(ours.length).toBeGreaterThanOrEqual(16);
    expect(theirs, `seed ${seed}`).toEqual(ours);
  }
});
