import { writeBackup } from '../record/file';
import { saveFile, exporting, jsonFile } from './export';
import { exportSetUps } from '../setup/favourites';
import { allGames } from '../storage/games';
import { storedTournaments } from '../storage/tournaments';
import { t } from '../messages/index.svelte';
import { isGated } from '../record/marks';
import { passGate } from '../play/gate';
import { exportRoster } from '../club/roster';
import { settings } from '../storage/settings.svelte';

/** Exports every game as it is held, damaged or from a newer format too, with the tournaments, roster and settings. */
export function backUp(): Promise<void> {
  return exporting(async () => {
    const before = await allGames();
    const gated = [...before].flatMap(([id, record]) => (isGated(record) ? [id] : []));
    let leaveOut = false;
    const otherwise = { label: t('gate.withoutThem'), run: () => (leaveOut = true) };
    const passed = await passGate('backup', gated, otherwise);
    if (!passed && !leaveOut) return;
    // Read again, so that the games in the file carry the gate's mark.
    const games = [...(gated.length > 0 ? await allGames() : before)].flatMap(([id, record]) =>
      !isGated(record) || (passed && gated.includes(id)) ? [record] : []
    );
    const tournaments = [...(await storedTournaments()).values()];
    const parts = writeBackup({
      games,
      tournaments: tournaments.length > 0 ? tournaments : undefined,
      roster: await exportRoster(),
      settings: { ...settings, ...(await exportSetUps()) }
    });
    for (const [index, text] of parts.entries()) {
      const name = parts.length > 1 ? `mafia-backup-part-${index + 1}` : 'mafia-backup';
      await saveFile(jsonFile(name, text));
    }
  });
}
