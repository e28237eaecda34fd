import { expect, test } from 'vitest';
import { deathsOf } from '../../../src/lib/record/standing';
import { RULE_SETS } from '../../../src/lib/machines/game/ruleSets';
import { seeded } from '../../../src/lib/engine/chance';
import { asRecord, randomGame } from '../../../src/lib/simulation/play';
import { randomSetup } from '../../../scripts/simulate/random';
import { skipAnnouncements } from '../../../src/lib/record/position';
import { storyOf } from '../../../src/lib/views/story';
import { abridged, lifeOf } from '../../../src/lib/views/timeline';
import { shortGame } from '../../helpers/club';
import { savedGame } from '../../helpers/games';

const pick = (type, target) => ({ type, target });
const told = ({ side, winners }) => ({ ending: { id: side }, winners });
const NO_VOTE = { type: 'suspects', seats: [] };
const deeds = ({ chapters }) =>
  chapters.flatMap(({ happenings }) => happenings).filter(({ kind }) => kind === 'move');

// 1 Don, 2 Wolf, 3 Mafioso, 4 Commissar, 5 Mayor, 6 Kamikaze, 7 Traitor, 8 Maniac, then Citizens.
test.each([
  ['attack', 9, 9, 'ward'],
  ['attack', 9, 10, null],
  ['shoot', 3, 3, 'ward'],
  ['shoot', 9, 9, 'town'],
  ['peek', 9, 9, 'hidden'],
  ['strike', 9, 9, 'ward'],
  ['strike', 9, 1, 'immune'],
  ['strike', 9, 4, 'duel'],
  ['strike', 8, 4, 'wardInDuel']
])('%s, with seat %i the ward and seat %i the target, is foiled by: %s', (type, ward, at, foil) => {
  const night = ['attack', 'shoot', 'peek', 'strike'].map((move) =>
    pick(move, move === type ? at : null)
  );
  const record = savedGame({
    options: { earlyCadence: true },
    moves: [pick('protect', ward), NO_VOTE, ...night]
  });
  const story = storyOf(record);
  expect(story.cutAt).toBeNull();
  expect(deeds(story).find(({ move }) => move.type === type).foil?.says ?? null).toBe(
    foil && `azerbaijani:story.foil.${foil}`
  );
});

test('the Wolf takes revenge by day, and the ward outlives it', () => {
  const vote = [
    { type: 'suspects', seats: [1] },
    { type: 'vote', tally: { 1: 12 } }
  ];
  const story = storyOf(savedGame({ moves: [pick('protect', 9), ...vote, pick('revenge', 9)] }));
  expect(story.chapters[1].happenings.slice(2)).toMatchObject([
    { kind: 'death', seat: 1, cause: 'vote' },
    { kind: 'death', seat: 2, cause: 'bond' },
    { kind: 'move', by: [2], role: { id: 'wolf' }, foil: { says: 'azerbaijani:story.foil.ward' } },
    { kind: 'title', seat: 3, title: { name: 'azerbaijani:title.don' } }
  ]);
});

test('the Doctor’s later choice foils the Mafia’s earlier one', () => {
  const story = storyOf(shortGame());
  expect(deeds(story)[0]).toMatchObject({
    by: [1],
    role: { id: 'mafia' },
    foil: { says: 'classic:story.foil.doctor' }
  });
  expect(lifeOf(story, 3)[0]).toMatchObject({ picked: true, saved: true, votes: 0, died: false });
  expect(lifeOf(story, 1)[1]).toMatchObject({
    picked: false,
    saved: false,
    votes: 3,
    died: true,
    isIn: false
  });
});

test.each(RULE_SETS)('a game of $id that is still at the deal has no night', ({ id }) => {
  expect(storyOf(savedGame({ rules: id })).chapters).toEqual([]);
});

test.each([
  ['a Mafioso', 3, true],
  ['the Commissar', 4, false],
  ['the Maniac', 8, false]
])('a card shown by %s (seat %i) loses the game: %s', (_, by, forfeits) => {
  const story = storyOf(savedGame({ moves: [pick('protect', 9), { type: 'showCard', by }] }));
  expect(deeds(story).at(-1)).toMatchObject({ move: { by }, forfeits });
});

test('a long story is abridged to its deaths and its beginning', () => {
  const idle = [pick('attack', 3), pick('save', 3), { type: 'vote', tally: {} }];
  const story = storyOf(
    shortGame({ moves: [...Array(10).fill(idle).flat(), ...shortGame().moves] })
  );
  expect(abridged(story, 3).chapters.map(({ phase, round }) => [phase, round])).toEqual([
    ['night', 1],
    ['day', 1],
    ['day', 11]
  ]);
});

test('a finished game that no longer replays is told up to the bad move, and keeps its outcome', () => {
  const game = shortGame();
  const story = storyOf({ ...game, moves: game.moves.with(1, pick('save', 99)) });
  expect(story).toMatchObject({
    cutAt: 1,
    deaths: game.outcome.deaths,
    result: told(game.outcome.result)
  });
  expect(deeds(story)).toHaveLength(1);
});

test.each(RULE_SETS)(
  'a story of $id has every move and death once, in order, and each night’s dead in that night',
  ({ id, minPlayers }) => {
    const BY_NIGHT = ['don', 'commissar', 'maniac', 'duel', 'mafia', 'caught'];
    for (let seed = 0; seed < 60; seed++) {
      const draw = seeded(seed);
      const end = [...randomGame(randomSetup(id, minPlayers + draw(12), draw), draw)].at(-1);
      const { game } = skipAnnouncements(end).snapshot.context;
      const record = asRecord(end);
      const story = storyOf(record);
      const deaths = story.chapters.flatMap(({ phase, round, happenings }) =>
        happenings.filter(({ kind }) => kind === 'death').map((each) => ({ ...each, phase, round }))
      );

      expect(story).toMatchObject({ cutAt: null, result: told(game.result) });
      expect(deeds(story).map(({ move }) => move)).toEqual(record.moves);
      // A death that was followed by a return is in the story, and not among the game's deaths.
      const all = story.chapters.flatMap(({ happenings }) => happenings);
      const lasting = all.filter(
        ({ kind, seat }, at) =>
          kind === 'death' &&
          !all.slice(at).some((each) => each.kind === 'back' && each.seat === seat)
      );
      expect(lasting).toMatchObject(deathsOf(game));
      for (const { seat, phase, round } of deaths.filter(({ cause }) => BY_NIGHT.includes(cause))) {
        expect(phase).toBe('night');
        expect(game.news).toContainEqual(expect.objectContaining({ night: round, seat }));
      }
    }
  }
);
