// What a linked phone remembers, and what each code that it scans does to that.
import * as v from 'valibot';
import { CODE_LIFETIME } from '../lib/phones/keys';
import { openCode, type FindVocabulary, type OpenedCode, type Unreadable } from './open';

const Key = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));

const Stored = v.object({
  tableKey: Key,
  key: Key,
  /** The phone's clock was this many milliseconds ahead of the table's when it was linked. */
  clockGap: v.number(),
  /** All of this is forgotten at this time, by the phone's clock. */
  endsAt: v.number(),
  /** The newest code so far was made at this time, by the table's clock. */
  newest: v.number(),
  /** These are fingerprints of the game's id and of the player's name. */
  game: v.number(),
  namePrint: v.number(),
  /** This says why the newest code had no seat for this phone. */
  noSeat: v.nullable(v.picklist(['replaced', 'notPlaying'])),
  /** These are this game's last card and the whispers since, as they were scanned. */
  codes: v.array(v.object({ code: v.string(), scannedAt: v.number() }))
});
export type Memory = v.InferOutput<typeof Stored>;

export type Problem = Unreadable | NonNullable<Memory['noSeat']> | 'old' | 'nothingForYou';

/** Gives `null` for anything but the memory of an evening that is still going on. */
export const liveMemory = (stored: unknown, now: number): Memory | null =>
  v.is(Stored, stored) && now < stored.endsAt ? stored : null;

function isOld({ link, facts: { madeAt } }: OpenedCode, memory: Memory, now: number): boolean {
  const isSameTable = !link || link.tableKey === memory.tableKey;
  return (isSameTable && madeAt < memory.newest) || now - memory.clockGap - madeAt > CODE_LIFETIME;
}

/** A device that is never online may have the wrong time, so a link sets the phone's idea of the table's clock. */
function linked({ link, facts }: OpenedCode, memory: Memory | null, now: number): Memory | null {
  if (!link || link.key === memory?.key) return memory;
  const { tableKey, key } = link;
  const { madeAt, endsAt, game } = facts;
  const clockGap = now - madeAt;
  return {
    tableKey,
    key,
    clockGap,
    endsAt,
    newest: madeAt,
    game,
    namePrint: 0,
    noSeat: null,
    codes: []
  };
}

export async function afterScan(
  before: Memory | null,
  code: string,
  now: number,
  findVocabulary: FindVocabulary
): Promise<{ memory: Memory | null; problem: Problem | null }> {
  const opened = await openCode(code, before, findVocabulary);
  // A code that this release can't read may be a new deal, so the last card can't be trusted.
  if (opened === 'otherRelease')
    return { memory: before && { ...before, codes: [] }, problem: opened };
  if (typeof opened === 'string') return { memory: before, problem: opened };

  const { facts, seat, look } = opened;
  const held = linked(opened, before, now);
  // A link that is opened late looks like a slow clock, and must not make the evening longer.
  const endsAt = facts.endsAt + Math.min(0, held?.clockGap ?? 0);
  if (!held || now >= endsAt || (before && isOld(opened, before, now)))
    return { memory: before, problem: 'old' };

  const memory = { ...held, endsAt, newest: facts.madeAt, game: facts.game };
  if (!seat) {
    const noSeat = facts.namePrints.includes(held.namePrint) ? 'replaced' : 'notPlaying';
    return { memory: { ...memory, noSeat, codes: [] }, problem: noSeat };
  }
  const keepsEarlier = held.game === facts.game && look?.kind !== 'card';
  const earlier = keepsEarlier ? held.codes.filter((each) => each.code !== code) : [];
  const codes = look ? [...earlier, { code, scannedAt: now }] : earlier;
  return {
    memory: { ...memory, namePrint: facts.namePrints[seat - 1] ?? 0, noSeat: null, codes },
    problem: look ? null : 'nothingForYou'
  };
}
