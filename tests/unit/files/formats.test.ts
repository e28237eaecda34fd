import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fits, withDefaults } from '../../../src/lib/engine/options';
import { rulesOf } from '../../../src/lib/machines/game/ruleSets';
import { NEWEST_FORMAT } from '../../../src/lib/record/format';
import { recordOf, resume } from '../../../src/lib/record/liveGame';
import { readRecord } from '../../../src/lib/record/record';
import { standingOf } from '../../../src/lib/record/standing';
import { readFile, writeBackup } from '../../../src/lib/transfer/files/file';
import { savedGame } from '../../helpers/games';

const GAME = savedGame({ rules: 'classic', roles: ['mafia', 'citizen', 'citizen', 'citizen'] });
const { games: FROZEN } = JSON.parse(readFileSync('tests/frozen/format-1/backup.json', 'utf8'));

test('a format 1 save is written again in the newest format, with every option, and replays as before', () => {
  for (const game of FROZEN) {
    const written = recordOf(resume(readRecord(game).record).live, '');
    expect(written).toMatchObject({ format: NEWEST_FORMAT, moves: game.moves });
    expect(written.options).toEqual(withDefaults(rulesOf(game).options, game.options));
    expect(standingOf(written)).toEqual(standingOf(game));
  }
});

test('an older format is read like the newest, even with a later role, option and move', () => {
  const game = {
    ...GAME,
    options: { majority: true },
    players: GAME.players.with(3, { name: 'Bo', role: 'miller' }),
    moves: [
      { type: 'attack', target: null },
      { type: 'expel', target: 2, reason: 'foul' }
    ]
  };
  expect(standingOf(game).standing.deaths).toEqual([{ seat: 2, cause: 'foul' }]);
  expect(standingOf({ ...game, format: 1 })).toEqual(standingOf(game));
});

test.each([{ firstNight: 'cake' }, { firstNight: 'constructor' }, { majority: 'yes' }])(
  'the house rule %j is outside what is declared',
  (options) => expect(readRecord({ ...GAME, options }).fault.says).toBe('fault.badField')
);

test('a number among the house rules must be whole and within its range', () => {
  const option = { kind: 'number', default: 1, min: 1, max: 3 };
  expect([3, 4, 1.5, '2'].map((value) => fits(option, value))).toEqual([true, false, false, false]);
});

test('a format beyond the newest is refused, but a backup still carries such a game', () => {
  const newer = { ...GAME, format: NEWEST_FORMAT + 1 };
  expect(readRecord(newer).fault.values).toEqual({ format: newer.format, known: NEWEST_FORMAT });
  const [text] = writeBackup({ games: [FROZEN[0], newer] });
  expect(JSON.parse(text).format).toBe(NEWEST_FORMAT);
  expect([...readFile(Buffer.from(text)).contents.games]).toEqual([FROZEN[0], newer]);
});
