import { t } from '../messages/index.svelte';
import { nudge } from '../platform/locks';
import { asking, type Question } from '../platform/question.svelte';
import { isGated, marksOn, timesMarked, type Mark } from '../record/marks';
import { loadGame, markGame } from '../storage/games';
import { unfinishedGame } from '../storage/store';
import { unsaved } from '../storage/unsaved.svelte';
import { voice } from '../voice/voice.svelte';
import { isOnTable, recordOnTable, session, tellTable } from './session';

/** Resuming a night turn leaves a mark too, but asks nothing. */
type Reason = Exclude<Mark, 'turn'>;

const recordOf = async (id: string): Promise<unknown> =>
  recordOnTable(id) ?? (await loadGame(id))?.raw;

/** Resolves to whether the mark is stored where the players are sure to see it. */
async function leaveMark(id: string, mark: Reason): Promise<boolean> {
  if (!isOnTable(id) && !unsaved.find(id)) return markGame(id, mark).finally(() => nudge(id));

  const marks = async (): Promise<number> => timesMarked(marksOn(await recordOf(id)), mark);
  const before = await marks();
  if (isOnTable(id)) await tellTable({ type: 'leaveMark', mark });
  else
    session
      .getSnapshot()
      .context.savers.find(({ game }) => game === id)
      ?.saver.send({ type: 'mark', mark });
  const onDisk =
    isOnTable(id) && !session.getSnapshot().context.opened?.saver.getSnapshot().hasTag('behind');
  // A file is the only way to rescue a game that can't be saved, and the mark goes into it with the game.
  return (await marks()) > before && (onDisk || mark === 'export' || mark === 'backup');
}

/** A game that went on from a damaged save has that save's cards, so it is marked with it. */
async function sharingTheDeal(ids: readonly string[]): Promise<string[]> {
  const dealOf = async (id: string): Promise<string> => {
    const record = await recordOf(id);
    return isGated(record) ? JSON.stringify([record.startedAt, record.players]) : id;
  };
  // With the store unreadable, only the game in memory can be reached, and it is marked itself.
  const playing = await unfinishedGame().catch(() => undefined);
  if (!playing || ids.includes(playing.id)) return [];
  return (await Promise.all(ids.map(dealOf))).includes(await dealOf(playing.id))
    ? [playing.id]
    : [];
}

/**
 * The only way to the secrets of games with no host. It asks first, is announced aloud, and leaves a mark that the
 * players see. It resolves to whether the secrets may be shown, at once if none of the games is guarded. A game that
 * can't be found or marked shows nothing, and `otherwise` is then offered instead.
 */
export async function passGate(
  mark: Reason,
  ids: readonly string[],
  otherwise?: Question['otherwise']
): Promise<boolean> {
  const records = await Promise.all(ids.map(recordOf));
  if (records.includes(undefined)) return false;
  const gated = ids.filter((_, index) => isGated(records[index]));
  if (gated.length === 0) return true;
  gated.push(...(await sharingTheDeal(gated)));
  if (
    !(await asking.ask({ title: t(`gate.${mark}`), text: t('gate.warning'), yes: t('gate.open') }))
  )
    return false;

  const shut = {
    title: t('gate.shutTitle'),
    text: t('gate.shutText'),
    yes: t('home.retry'),
    otherwise
  };
  for (const id of gated) {
    while (!(await leaveMark(id, mark).catch(() => false)))
      if (!(await asking.ask(shut))) return false;
  }
  // The session announces a mark on its own game.
  if (!gated.some(isOnTable)) void voice.say([{ say: 'say.gate' }]);
  return true;
}
