// A sheet while it is being typed in. It is kept through a reload.
import * as v from 'valibot';
import { windowStorage } from '$lib/platform/webStorage';
import { readSheet } from '$lib/record/sheet';
import type { Protocol } from './protocol';

const draftSchema = v.object({
  players: v.array(
    v.object({ name: v.string(), personId: v.optional(v.string()), role: v.string() })
  ),
  /** Empty until it is chosen. */
  side: v.string(),
  fields: v.record(v.string(), v.nullable(v.union([v.number(), v.array(v.number())])))
});
export type Draft = v.InferOutput<typeof draftSchema>;

/** A draft is for one game, with the people and the result that it had. */
const occasionOf = ({ id, players, result }: Protocol): string =>
  JSON.stringify([id, players, result?.record.updatedAt]);

export function openDraft(protocol: Protocol): Draft {
  const kept = v.safeParse(
    v.object({ occasion: v.literal(occasionOf(protocol)), draft: draftSchema }),
    windowStorage.get('sheet')
  );
  if (kept.success) return kept.output.draft;
  const { rules, players, result } = protocol;
  const { sheet, roles = [] } = result?.finished ?? {};
  const filled = readSheet(rules, players.length, sheet ?? { side: rules.endings[0]?.id });
  return v.parse(draftSchema, {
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

export const keepDraft = (protocol: Protocol, draft: Draft | null): void =>
  windowStorage.set('sheet', { occasion: occasionOf(protocol), draft });
