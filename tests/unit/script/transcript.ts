import { seeded } from '../../../src/lib/engine/chance';
import { moderatorScript } from '../../../src/lib/flow/script';
import { loadMessages } from '../../../src/lib/messages/index.svelte';
import { randomSetup } from '../../../scripts/simulate/random';
import { caption } from '../../../src/lib/messages/text/words';
import { tableView } from '../../../src/lib/views/table';
import { answer, interruption } from '../../helpers/players';
import { gameIn, make, screens, sit, stepIn } from '../liveGames';

/** Runs in a language, and leaves the shared catalogue in English. */
export async function inLanguage(language, work) {
  const { document } = globalThis;
  globalThis.document = { documentElement: {} };
  try {
    await loadMessages(language);
    return work();
  } finally {
    await loadMessages('en');
    if (document) globalThis.document = document;
    else delete globalThis.document;
  }
}

export function captionsAt(live) {
  const { seats } = tableView(live);
  return moderatorScript(live).map((line) => caption(line, seats));
}

/** Every screen of a seeded game. */
export function wholeGame({ id, minPlayers, maxPlayers, needsHost }, seed) {
  const draw = seeded(seed);
  const setup = randomSetup(id, Math.min(maxPlayers, minPlayers + 2 + draw(7)), draw);
  const moderator = needsHost || seed % 2 ? 'host' : 'tablet';
  const choose = (live) => {
    const aside = interruption(gameIn(live), draw);
    return aside && make(aside)(live) ? aside : answer(gameIn(live), stepIn(live).awaits, draw);
  };
  return [...screens(sit({ ...setup, moderator }), choose)];
}
