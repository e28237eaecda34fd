import { expect, test } from 'vitest';
import { seeded } from '../../../src/lib/engine/chance';
import { deathsSince, living, roleOf } from '../../../src/lib/engine/table';
import { traitsAt, traitsOf } from '../../../src/lib/games/classic/roles/roles';
import { phraseOf } from '../../../src/lib/messages/keys';
import { randomSetup } from '../../../scripts/simulate/random';
import {
  awakeAt,
  failedShotsAt,
  hostView,
  livingBySide
} from '../../../src/lib/views/hosting/host';
import { answer } from '../../helpers/players';
import { seeds } from '../../helpers/seeds';
import { traitsTable } from '../../helpers/traits';
import { gameIn, goOn, reloaded, screens, sit, stepIn } from '../liveGames';

const pick = (type, target) => ({ type, target });
const act = (role, target) => ({ type: 'act', role, target });

const markersIn = ({ position }) =>
  hostView(position).seats.flatMap(({ markers }, index) =>
    markers.map(({ name }) => `${index + 1} ${phraseOf(name)}`)
  );

/** Each morning of some random games, with the night's moves as they were tapped in, and who made them. */
function* mornings(rules, games, players, deal = undefined) {
  for (let seed = 0; seed < games; seed++) {
    const draw = seeded(seed);
    let made = [];
    const choose = (live) => {
      const { awaits, caller, phase } = stepIn(live);
      const game = gameIn(live);
      // Picks that crowd on a few seats meet one another.
      const tries = Array.from({ length: 3 }, () => answer(game, awaits, draw));
      const [move] = draw(4) ? tries.sort((a, b) => (a.target ?? 99) - (b.target ?? 99)) : tries;
      const awake = awakeAt(live.position.snapshot);
      const target = move.target ?? move.poison ?? null;
      if (phase === 'night' && game.round > 0) made.push({ move, caller, awake, target, game });
      return move;
    };
    for (const live of screens(sit(deal ?? randomSetup(rules, players(draw), draw)), choose)) {
      if (stepIn(live).name !== 'news') continue;
      const died = made[0] ? deathsSince(made[0].game, gameIn(live)) : [];
      yield { live, made, died, shots: failedShotsAt(live) };
      made = [];
    }
  }
}

/** Holds each reason against the moves and the cards, and gives the reasons that came up. */
function reasonsIn(all, isShot, truths) {
  const reached = new Set();
  for (const morning of all) {
    const { live, made, died, shots } = morning;
    const fired = made.filter((each) => isShot(each));
    expect(shots.length).toBeLessThanOrEqual(fired.length);
    for (const shot of fired) {
      const { caller, target } = shot;
      if (target) expect(markersIn(live).join()).toMatch(new RegExp(`\\b${target} `));
      const told = shots.find(({ striker }) => [caller, 'black'].includes(striker.id));
      if (!told) {
        expect(died.map(({ seat }) => seat)).toContain(target);
        continue;
      }
      const reason = phraseOf(told.says).split('.').at(-1);
      expect(told.target).toBe(target);
      expect(truths[reason]({ ...morning, ...shot, by: told.by }), reason).toBe(true);
      reached.add(reason);
    }
  }
  expect([...reached].sort()).toEqual(Object.keys(truths).sort());
}

const noTarget = ({ target, by }) => target === null && by.length === 0;
const wasHit = (died, seat) =>
  died.some((death) => death.seat === seat && !['grief', 'bond'].includes(death.cause));

test('Classic: every attack that did not kill its target has a true reason', () => {
  const abilityOf = ({ game, caller }) =>
    caller === 'mafia' ? 'attack' : traitsOf(game, caller).ability;
  /** Those named are some, and each did this. */
  const did = ({ by, made }, deed) =>
    by.length > 0 &&
    by.every((seat) => made.some((each) => each.awake.includes(seat) && deed(each)));
  const used = (shot, ability) =>
    did(shot, (each) => abilityOf(each) === ability && each.target === shot.target);
  const roleAt = ({ game, target }) => roleOf(game, target);

  reasonsIn(
    [
      ...mornings('classic', seeds(45, 600), (draw) => 12 + draw(14)),
      // Few random decks have a vest, or an attack that backfires.
      ...mornings('classic', 5, null, traitsTable('leon mafia mafia'))
    ],
    (each) =>
      abilityOf(each) === 'attack' || (each.target && ['kill', 'brew'].includes(abilityOf(each))),
    {
      noTarget,
      doctor: (shot) =>
        used(shot, 'save') && shot.by.some((seat) => roleOf(shot.game, seat) === 'doctor'),
      saved: (shot) => used(shot, 'save'),
      cured: (shot) => did(shot, ({ move }) => move.heal),
      guarded: (shot) => used(shot, 'guard') && wasHit(shot.died, shot.by[0]),
      immune: (shot) =>
        traitsOf(shot.game, roleAt(shot)).immune &&
        // Nothing saves a player from their own attack.
        !wasHit(
          shot.died.filter(({ cause }) => cause !== 'backfire'),
          shot.target
        ),
      vest: (shot) => traitsOf(shot.game, roleAt(shot)).vest === true,
      backfired: ({ game, caller, target }) =>
        traitsOf(game, caller).backfires && traitsAt(game, target).side === 'town',
      notChild: (shot) => shot.move.type === 'catch' && roleAt(shot) !== 'child',
      alreadyHit: (shot) =>
        wasHit(shot.died, shot.target) &&
        did(
          shot,
          (each) =>
            each.caller !== shot.caller && ['attack', 'kill', 'brew'].includes(abilityOf(each))
        ),
      blocked: (shot) =>
        did(shot, (each) => abilityOf(each) === 'block' && shot.awake.includes(each.target)) &&
        shot.awake.every((seat) =>
          shot.made.some((each) => abilityOf(each) === 'block' && each.target === seat)
        )
    }
  );
});

test('Azerbaijani: every shot that did not kill its target has a true reason', () => {
  const holds = ({ game }, seat, role) =>
    game.roles[seat - 1] === role ||
    game.titles.some((held) => held.seat === seat && held.title === role);
  const isWard = (shot, seat) =>
    holds(shot, seat, 'ward') &&
    holds(shot, shot.by[0], 'mayor') &&
    living(shot.game).includes(shot.by[0]);
  const duels = (shot) => shot.caller === 'maniac' && holds(shot, shot.target, 'commissar');

  reasonsIn(
    mornings('azerbaijani', seeds(45, 600), (draw) => 10 + draw(8)),
    ({ move }) => ['attack', 'shoot', 'strike'].includes(move.type),
    {
      noTarget,
      ward: (shot) => isWard(shot, shot.target),
      town: (shot) =>
        shot.caller === 'commissar' &&
        !['don', 'wolf', 'mafioso', 'maniac', 'traitor'].some((role) =>
          holds(shot, shot.target, role)
        ),
      immune: (shot) =>
        shot.caller === 'maniac' && ['don', 'mayor'].some((role) => holds(shot, shot.target, role)),
      duel: (shot) => duels(shot) && wasHit(shot.died, shot.awake[0]),
      // Only the long run has games enough to come upon it.
      ...(seeds(0, 1) && {
        wardInDuel: (shot) =>
          duels(shot) && isWard(shot, shot.awake[0]) && !wasHit(shot.died, shot.awake[0])
      })
    }
  );
});

test('sport: a miss is explained, and a hit is not', () => {
  reasonsIn(
    mornings('sport', seeds(15, 100), () => 10),
    ({ move }) => move.type === 'attack',
    { whyMissed: (shot) => noTarget(shot) && !shot.died.some(({ cause }) => cause === 'mafia') }
  );
});

test('the Wolf’s revenge on the ward is explained as it is announced', () => {
  const live = sit({
    moves: [
      pick('protect', 9),
      { type: 'suspects', seats: [1] },
      { type: 'vote', tally: { 1: 12 } },
      pick('revenge', 9)
    ]
  });
  expect(failedShotsAt(live)).toMatchObject([
    { striker: { id: 'wolf' }, target: 9, says: 'azerbaijani:story.foil.ward', by: [5] }
  ]);
});

test('picks are marked as they are made, stay through the morning and a reload, and go at the vote', () => {
  const table = {
    rules: 'classic',
    roles: ['mafia', 'doctor', 'maniac', ...Array(5).fill('citizen')]
  };
  const moves = [pick('attack', 4), act('maniac', 5), pick('save', 4)];
  expect(markersIn(sit({ ...table, moves: moves.slice(0, 1) }))).toEqual(['4 marker.attack']);

  const news = sit({ ...table, moves, progress: { step: 'news' } });
  const all = ['4 marker.attack', '4 marker.save', '5 marker.kill'];
  for (const live of [news, reloaded(news), goOn(news)]) expect(markersIn(live)).toEqual(all);
  expect(markersIn(sit({ ...table, moves, progress: { step: 'vote' } }))).toEqual([]);

  const sides = livingBySide(news.position.snapshot).map(({ side, alive }) => [side.id, alive]);
  expect(Object.fromEntries(sides)).toEqual({ town: 5, mafia: 1, maniac: 1 });
});
