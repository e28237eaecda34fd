import { download } from '../platform/files';
import { loadGame } from './games';
import { passGate } from './gate.svelte';
import { session } from './session.svelte';

export const jsonFile = (name: string, value: unknown): File =>
  new File(
    [JSON.stringify(value, null, 2)],
    `${name}-${new Date().toISOString().slice(0, 10)}.json`,
    { type: 'application/json' }
  );

/** Exports a game as it is, damaged or not, through the gate. */
export async function exportGame(
  id: string,
  deliver: (file: File) => unknown = download
): Promise<void> {
  if (!(await passGate('export', [id]))) return;
  const { game } = session;
  const record =
    game?.id === id && !game.saver.superseded ? game.record : (await loadGame(id))?.raw;
  if (record !== undefined) await deliver(jsonFile('mafia-game', record));
}
