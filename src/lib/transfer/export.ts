import { t } from '../messages/index.svelte';
import { canShare, download, share } from '../platform/files';
import { timestamp } from '../platform/time';
import { loadGame } from '../storage/games';
import { passGate } from '../play/gate';
import { asking } from '../platform/question.svelte';
import { recordHeld } from '../play/session';

export const jsonFile = (name: string, text: string): File =>
  new File([text], `${name}-${timestamp().slice(0, 10)}.json`, { type: 'application/json' });

/** Downloads a file or, where there is a share sheet, asks which. The sheet opens only from a fresh tap. */
export async function deliver(file: File): Promise<void> {
  if (!canShare(file)) return download(file);
  const shares = await asking.ask({
    title: t('files.readyTitle'),
    text: t('files.readyText'),
    yes: t('files.share'),
    otherwise: { label: t('files.download'), run: () => download(file) }
  });
  if (shares) await share(file);
}

/** Runs an export, and offers it again for as long as the store can't be read. */
export async function exporting(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch {
    const again = {
      title: t('files.notExported'),
      text: t('home.unreadable'),
      yes: t('home.retry')
    };
    if (await asking.ask(again)) await exporting(work);
  }
}

/** Exports a game as it is, damaged or not, through the gate. */
export function exportGame(id: string): Promise<void> {
  return exporting(async () => {
    if (!(await passGate('export', [id]))) return;
    const record = recordHeld(id) ?? (await loadGame(id))?.raw;
    if (record !== undefined)
      await deliver(jsonFile('mafia-game', `${JSON.stringify(record, null, 2)}\n`));
  });
}
