// The standings that the town screen shows between games. They are in web storage, so that the town
// screen opens no saved game, hears of each change, and still has them after a reload.
import * as v from 'valibot';
import { deviceStorage } from '../platform/webStorage';
import type { Scoreboard } from '../tournament/scoreboard';

const KEY = 'townStandings';

const postedSchema = v.object({
  id: v.string(),
  name: v.string(),
  /** They are `null` while hidden. A row's other fields are its stage points, by their ids. */
  rows: v.nullable(
    v.array(
      v.looseObject({
        place: v.nullable(v.number()),
        name: v.string(),
        total: v.number(),
        standIn: v.optional(v.boolean()),
        droppedOut: v.optional(v.boolean())
      })
    )
  )
});
export type Posted = v.InferOutput<typeof postedSchema>;

export const postedStandings = (): Posted | null =>
  v.parse(v.fallback(v.nullable(postedSchema), null), deviceStorage.get(KEY));

export function postStandings({ tournament: { id, name, hidden }, overall }: Scoreboard): void {
  const rows = overall.map(
    ({ place, isRanked, name, standIn, droppedOut, stagePoints, total }) => ({
      place: isRanked ? place : null,
      name,
      standIn,
      droppedOut,
      ...stagePoints,
      total
    })
  );
  deviceStorage.set(KEY, { id, name, rows: hidden ? null : rows } satisfies Posted);
}

export const isPosted = (id: string): boolean => postedStandings()?.id === id;

export function takeDownStandings(id: string): void {
  if (isPosted(id)) deviceStorage.set(KEY, null);
}
