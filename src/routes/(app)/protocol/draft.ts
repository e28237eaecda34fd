// A sheet while it is being typed in. Each game has its own, which is kept through a reload.
import * as v from 'valibot';
import { windowStorage } from '$lib/platform/webStorage';
import { isSame } from '$lib/record/versions/edits';
import { readSheet } from '$lib/record/sheet';
import type { Protocol } from './protocol';

const sheetSchema = v.object({
  players: v.array(
    v.object({ name: v.string(), personId: v.optional(v.string()), role: v.string() })
  ),
  /** The winning side, or '' until one is chosen. */
  side: v.string(),
  fields: v.record(v.string(), v.nullable(v.union([v.number(), v.array(v.number())])))
});
export type SheetValues = v.InferOutput<typeof sheetSchema>;

const draftSchema = v.object({ began: sheetSchema, typed: sheetSchema });
export type Draft = v.InferOutput<typeof draftSchema>;

const keyOf = (game: string): string => `sheet.${game}`;

export function savedSheet({ rules, players, result }: Protocol): SheetValues {
  const { sheet, roles = [] } = result?.finished ?? {};
  const filled = readSheet(rules, players.length, sheet ?? { side: rules.endings[0]?.id });
  return v.parse(sheetSchema, {
    players: players.map((player, at) => ({ ...player, role: roles[at] ?? rules.plainRole })),
    side: sheet?.side ?? '',
    fields: Object.fromEntries(
      Object.keys(rules.scoring.fields).map((id) => [
        id,
        'sheet' in filled ? filled.sheet[id] : null
      ])
    )
  });
}

export const hasDraft = (game: string): boolean =>
  v.is(draftSchema, windowStorage.get(keyOf(game)));

/** A substitute or a new spelling reaches the seats, unless the judge has seated people by hand. */
function withTodaysPeople({ began, typed }: Draft, today: SheetValues): Draft {
  const peopleOf = ({ players }: SheetValues): unknown => players.map(({ personId }) => personId);
  if (!isSame(peopleOf(began), peopleOf(typed))) return { began, typed };
  const reseated = (sheet: SheetValues): SheetValues => ({
    ...sheet,
    players: today.players.map((player, at) => ({
      ...player,
      role: sheet.players[at]?.role ?? player.role
    }))
  });
  return { began: reseated(began), typed: reseated(typed) };
}

export function openDraft(protocol: Protocol): Draft {
  const kept = v.safeParse(draftSchema, windowStorage.get(keyOf(protocol.id)));
  return kept.success
    ? withTodaysPeople(kept.output, savedSheet(protocol))
    : { began: savedSheet(protocol), typed: savedSheet(protocol) };
}

export const forgetDraft = (game: string): void => windowStorage.remove(keyOf(game));

/** A form in which nothing has been changed is not worth keeping. */
export function keepDraft(game: string, draft: Draft): void {
  if (isSame(draft.began, draft.typed)) forgetDraft(game);
  else windowStorage.set(keyOf(game), draft);
}
