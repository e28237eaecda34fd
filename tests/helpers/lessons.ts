import { statSync } from 'node:fs';
import { utterancesOf } from '../../src/lib/engine/line';
import { rulesOf } from '../../src/lib/machines/game/ruleSets';
import { clipFile, clipTexts, ownRoleClip, scriptOf } from '../../src/lib/messages/clips';
import { piecesOf } from '../../src/lib/messages/wordings';
import { phraseOf } from '../../src/lib/messages/keys';

const library = rulesOf({ rules: 'classic' }).roles.map(({ id }) => id);
const own = ['investigate', 'investigate', 'save', 'save', 'kill', 'kill', 'block', 'guard'].map(
  (ability, index) => ({
    id: `custom-${index}`,
    name: `Own ${index}`,
    side: index < 2 ? 'neutral' : 'town',
    ability
  })
);
const pack = rulesOf({ rules: 'werewolf' }).roles.flatMap(({ id, copies = 1 }) =>
  Array(copies).fill(id)
);
const options = { majority: true, loversWin: true, tie: 'revote', firstNight: 'meeting' };

/** From the shortest lesson to the longest. */
export const LESSON_TABLES = {
  'Classic, 7 players': { rules: 'classic', players: 7 },
  'Azerbaijani, 16 players': { rules: 'azerbaijani', players: 16 },
  'Werewolf, 8 players': { rules: 'werewolf', players: 8 },
  'Classic, all 22 roles': { rules: 'classic', roles: library },
  'Classic, with 8 more of its own': {
    rules: 'classic',
    roles: [...library, ...own.map(({ id }) => id)],
    customRoles: own,
    options
  },
  'Werewolf, all 26 roles': { rules: 'werewolf', roles: pack, spare: ['villager', 'villager'] }
};

/** Clips are made at a constant 24 kbit/s, with no tags. */
const BYTES_A_SECOND = 3000;

export function clipSeconds(lines, language, catalogue) {
  const texts = clipTexts(scriptOf(catalogue));
  const clips = lines
    .flatMap(utterancesOf)
    .flatMap(({ key, own }) =>
      own ? ownRoleClip(own.number) : piecesOf(phraseOf(key), catalogue[key]).map(({ key }) => key)
    );
  return clips.reduce((sum, clip) => {
    const { size } = statSync(`clips/${language}/${clipFile(clip, texts.get(clip))}`);
    return sum + size / BYTES_A_SECOND;
  }, 0);
}
