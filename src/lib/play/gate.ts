import { t } from '../messages/index.svelte';
import { readProgress, type Mark } from '../record/progress';
import { FORMAT, isObject } from '../record/record';
import { leaveMark } from './changes';
import { loadGame } from '../storage/games';
import { asking } from '../platform/question.svelte';
import { Saver } from './saver.svelte';
import { session } from './session.svelte';
import { store, unfinishedGame } from '../storage/store';
import { unsaved } from '../storage/unsaved.svelte';
import { voice } from '../voice/voice.svelte';

/** With no host, nobody at the table is entitled to an unfinished game's secrets. */
export const isGated = (record: unknown): record is Record<string, unknown> =>
  isObject(record) && record.moderator === 'tablet' && record.status !== 'finished';

function withMark<T extends { readonly progress?: unknown }>(record: T, mark: Mark): T {
  const { progress } = record;
  const marks = [...readProgress(progress).marks, mark];
  return { ...record, progress: { ...(isObject(progress) && progress), marks } };
}

/** Raising the revision makes a window that is playing the game stand down, and read the mark when it goes on. */
function markStored(id: string, mark: Mark): Promise<unknown> {
  const inMemory = unsaved.games.find((game) => game.id === id);
  if (inMemory) return Saver.of(id).save(withMark(inMemory, mark));
  return store.write(['games'], async (transaction) => {
    const games = transaction.objectStore('games');
    const row = await games.get(id);
    if (!row || !isObject(row.record) || row.record.format !== FORMAT) return;
    const record = withMark(row.record, mark);
    await games.put({ ...row, writer: '', revision: row.revision + 1, record });
  });
}

/** A game that went on from a damaged save has that save's cards, so it is marked with it. */
async function sharingTheDeal(ids: readonly string[]): Promise<string[]> {
  const dealOf = async (id: string): Promise<string> => {
    const raw = (await loadGame(id))?.raw;
    return isGated(raw) ? JSON.stringify([raw.startedAt, raw.players]) : id;
  };
  try {
    const playing = await unfinishedGame();
    if (!playing || ids.includes(playing.id)) return [];
    return (await Promise.all(ids.map(dealOf))).includes(await dealOf(playing.id))
      ? [playing.id]
      : [];
  } catch {
    return [];
  }
}

/**
 * The one gate to these games' secrets: it asks first, is announced, and leaves a mark that the
 * table sees. Resolves to whether they may be opened; at once if none of the games needs it.
 */
export async function passGate(mark: Mark, ids: readonly string[]): Promise<boolean> {
  const gated: string[] = [];
  for (const id of ids) {
    if (isGated(session.holds(id) ? session.game?.record : (await loadGame(id))?.raw))
      gated.push(id);
  }
  if (gated.length === 0) return true;
  gated.push(...(await sharingTheDeal(gated)));
  if (
    !(await asking.ask({ title: t(`gate.${mark}`), text: t('gate.warning'), yes: t('gate.open') }))
  )
    return false;

  for (const id of gated) {
    const marking = session.holds(id)
      ? session.game?.change(leaveMark(mark))
      : markStored(id, mark).then(() => true);
    const marked = await marking?.catch(() => false);
    // A store that can't be written must not stand between a table and the file that rescues its game.
    if (!marked && mark !== 'export' && mark !== 'backup') return false;
  }
  const line = { say: mark === 'handover' ? 'say.handover' : 'say.gate' } as const;
  if (session.game && gated.some((id) => session.holds(id))) session.game.narrator.announce(line);
  else void voice.say([line]);
  return true;
}
