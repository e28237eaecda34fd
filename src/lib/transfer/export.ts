import { t } from '../messages/index.svelte';
import { canDownload, canShare, download, share } from '../platform/files';
import { localDate, within } from '../platform/time';
import { loadGame } from '../storage/games';
import { passGate } from '../play/gate';
import { asking, type Question } from '../platform/question.svelte';
import { recordOnTable } from '../play/session';
import type { SavedGame } from '../record/record';
import { asLaterVersion } from '../record/versions/game';

export const jsonFile = (name: string, text: string): File =>
  new File([text], `${name}-${localDate()}.json`, { type: 'application/json' });

/** The one way a file leaves the app. It asks before sharing, since the sheet opens only from a fresh tap. */
export async function saveFile(file: File): Promise<void> {
  if (canDownload() && !canShare(file)) return download(file);
  const question: Question = {
    title: t('files.readyTitle'),
    yes: t('files.share'),
    ...(canDownload()
      ? {
          text: t('files.readyText'),
          otherwise: { label: t('files.download'), run: () => download(file) }
        }
      : { text: t('share.only') })
  };
  const again = { title: t('share.failedTitle'), text: t('share.failed'), yes: t('home.retry') };
  let wanted = await asking.ask(question);
  while (wanted && !(await share(file))) wanted = await asking.ask(again);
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

/** In milliseconds: a game on the table can be exported even if the store does not answer. */
const STORE_TIMEOUT = 1000;

/** The game on the table. Only its stored copy lists the versions that a result has been. */
async function fromTable(id: string): Promise<SavedGame | undefined> {
  const record = recordOnTable(id);
  if (record?.status !== 'finished') return record;
  const stored = await within(STORE_TIMEOUT, loadGame(id)).catch(() => null);
  return asLaterVersion(record, stored?.raw);
}

/** Exports a game as it is, damaged or not, through the gate. */
export function exportGame(id: string): Promise<void> {
  return exporting(async () => {
    if (!(await passGate('export', [id]))) return;
    const record = (await fromTable(id)) ?? (await loadGame(id))?.raw;
    if (record !== undefined)
      await saveFile(jsonFile('mafia-game', `${JSON.stringify(record, null, 2)}\n`));
  });
}
