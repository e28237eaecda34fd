import { writeBackup } from './files/file';
import { saveFile, exporting, jsonFile } from './export';
import { favourites } from '../setup/favourites';
import { storedRoles } from '../setup/keptRoles.svelte';
import { allGames } from '../storage/games';
import { storedTournaments } from '../storage/tournaments';
import { t } from '../messages/index.svelte';
import { isGated } from '../record/marks';
import { passGate } from '../play/gate';
import { roster } from '../club/roster';
import { asking } from '../platform/question.svelte';
import { exportNotes } from './notes';
import { exportSettings } from './settings';
import { exportSounds } from './sounds';

/** Trouble with sound must not keep the games from being backed up. Gives `null` if the user cancels. */
async function soundsOrNone(): Promise<unknown[] | null> {
  try {
    return await exportSounds();
  } catch {
    const question = {
      title: t('files.noSoundsTitle'),
      text: t('files.noSoundsText'),
      yes: t('files.withoutSounds')
    };
    return (await asking.ask(question)) ? [] : null;
  }
}

const ifAny = <Item>(items: readonly Item[]): readonly Item[] | undefined =>
  items.length > 0 ? items : undefined;

/** Exports all that the user has made. Games are copied as stored, even if damaged or in a newer format. */
export function backUp(): Promise<void> {
  return exporting(async () => {
    const sounds = await soundsOrNone();
    if (!sounds) return;
    const before = await allGames();
    const gated = [...before].flatMap(([id, record]) => (isGated(record) ? [id] : []));
    let leaveOut = false;
    const otherwise = { label: t('gate.withoutThem'), run: () => (leaveOut = true) };
    const passed = await passGate('backup', gated, otherwise);
    if (!passed && !leaveOut) return;
    // The games are read again, so that those in the file carry the mark that their secrets were opened.
    const games = [...(gated.length > 0 ? await allGames() : before)].filter(
      ([id, record]) => !isGated(record) || (passed && gated.includes(id))
    );
    const parts = writeBackup({
      roster: await roster.load(),
      settings: {
        ...exportSettings(),
        favourites: await favourites.load(),
        ownRoles: ifAny(await storedRoles.load())
      },
      tournaments: ifAny([...(await storedTournaments()).values()]),
      notes: ifAny(await exportNotes(new Set(games.map(([id]) => id)))),
      games: games.map(([, record]) => record),
      sounds
    });
    for (const [index, text] of parts.entries()) {
      const name =
        parts.length > 1 ? `mafia-backup-part-${index + 1}-of-${parts.length}` : 'mafia-backup';
      await saveFile(jsonFile(name, text));
    }
  });
}
