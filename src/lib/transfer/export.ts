import { t } from '../messages/index.svelte';
import { canDownload, canShare, download, share } from '../platform/files';
import { localDate } from '../platform/time';
import { loadGame } from '../storage/games';
import { passGate } from '../play/gate';
import { asking, type Question } from '../platform/question.svelte';
import { recordOnTable } from '../play/session';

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

/** Exports a game as it is, damaged or not, through the gate. */
export function exportGame(id: string): Promise<void> {
  return exporting(async () => {
    if (!(await passGate('export', [id]))) return;
    const record = recordOnTable(id) ?? (await loadGame(id))?.raw;
    if (record !== undefined)
      await saveFile(jsonFile('mafia-game', `${JSON.stringify(record, null, 2)}\n`));
  });
}
