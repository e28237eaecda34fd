import { readdirSync, readFileSync } from 'node:fs';
import { seeded } from '../../src/lib/engine/chance';
import { faceDown } from '../../src/lib/engine/capabilities/realCards';
import { RULE_SETS, rulesOf } from '../../src/lib/machines/game/ruleSets';
import { phraseOf } from '../../src/lib/messages/keys';
import { randomSetup } from '../../scripts/simulate/random';
import { scriptAt } from '../../src/lib/flow/script';
import { answer, interruption } from '../helpers/players';
import { traitsSetup } from '../helpers/traits';
import { gameIn, make, screens, sit, stepIn } from './liveGames';

/** The key of every line of some seeded games, with either moderator. */
export function phrasesHeard() {
  const heard = new Set();
  for (const { id, minPlayers, realCards } of RULE_SETS) {
    for (let seed = 0; seed < 150; seed++) {
      const draw = seeded(seed);
      const players = minPlayers + draw(9);
      const hasTraits = id === 'classic' && seed >= 145;
      const setup = hasTraits ? traitsSetup(players, draw) : randomSetup(id, players, draw);
      const choose = (live) => {
        const aside = interruption(gameIn(live), draw);
        return aside && make(aside)(live) ? aside : answer(gameIn(live), stepIn(live).awaits, draw);
      };
      const note = (snapshot, live) =>
        scriptAt(snapshot, live).forEach(({ say }) => heard.add(say));
      for (const live of screens(sit({ ...setup, moderator: 'tablet' }), choose))
        note(live.position.snapshot, live);
      if (!realCards || seed > 0) continue;
      const learn = (live) => {
        const { awaits, caller: role } = stepIn(live);
        const seats = setup.roles.flatMap((each, index) => (each === role ? [index + 1] : []));
        return awaits === 'identify' ? { type: awaits, role, seats } : choose(live);
      };
      const blank = sit({ ...faceDown(rulesOf(setup), setup), deal: 'cards' });
      for (const live of screens(blank, learn))
        for (const snapshot of [...live.position.stepsSinceMove, live.position.snapshot])
          note(snapshot, live);
    }
  }
  return heard;
}

function sourceOf(game) {
  const files = readdirSync('src', { recursive: true }).filter(
    (file) => /\.(ts|svelte)$/.test(file) && (!game || file.split(/[\\/]/).includes(game))
  );
  const text = files.map((file) => readFileSync(`src/${file}`, 'utf8')).join('\n');
  const patterns = [...text.matchAll(/`([a-z][\w.]*\$\{[^`]*)`/g)].map(
    ([, key]) => new RegExp(`^${key.replace(/\$\{.*?\}|[^\w.]/g, '.+')}$`)
  );
  return { text, patterns };
}

/**
 * A key is used if its game's source spells it out, or could build it. A template can build nearly any
 * spoken line, so one that is not spelt out must have been heard.
 */
export function unusedMessages(keys, heard) {
  const sources = new Map();
  return keys.filter((wording) => {
    // Numbered and plural wordings are found from their phrase.
    const key = wording.replace(/~(\d+|many)$/, '');
    const phrase = phraseOf(key);
    const game = key.slice(0, -phrase.length - 1);
    if (!sources.has(game)) sources.set(game, sourceOf(game));
    const { text, patterns } = sources.get(game);
    if (text.includes(`'${phrase}'`)) return false;
    return phrase.startsWith('say.')
      ? !heard.has(key)
      : !patterns.some((pattern) => pattern.test(phrase));
  });
}
