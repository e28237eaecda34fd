// The fields of a game that is played for points: the judge's verdicts, and a paper game's sheet.
import * as v from 'valibot';
import { fault, type Fault } from '../engine/faults';
import { endingIn, roleIn, type RuleSet } from '../engine/ruleSet';
import {
  VERDICTS,
  type BySeat,
  type Sheet,
  type SheetField,
  type Verdict
} from '../engine/capabilities/scoring';
import { isObject, quote } from './moves';
import type { Outcome } from './outcome';

export interface Judged extends Partial<Readonly<Record<Verdict, BySeat>>> {
  /** A game that was judged on paper has a sheet instead of moves. */
  readonly sheet?: Sheet;
}

/** If a record has both a sheet and moves, the moves count. */
export const isOnPaper = ({ sheet, moves }: { sheet?: unknown; moves?: unknown }): boolean =>
  sheet !== undefined && (moves === undefined || (Array.isArray(moves) && moves.length === 0));

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

function schemaOf(field: SheetField, seats: number): v.GenericSchema {
  if (field.kind === 'count') return v.nullish(between(0, field.max), 0);
  if (field.kind === 'seat') return v.nullish(between(1, seats), null);
  const list = v.pipe(
    v.array(between(1, seats)),
    v.check((all) => new Set(all).size === all.length),
    v.transform((all) => all.sort((a, b) => a - b))
  );
  return v.nullish(list, []);
}

/** Checks a sheet, and fills in what it leaves out. */
export function readSheet(
  rules: RuleSet,
  seats: number,
  value: unknown
): { sheet: Sheet } | { fault: Fault } {
  if (!isObject(value)) return { fault: fault('badField', { field: 'sheet' }) };
  const side = typeof value.side === 'string' && endingIn(rules, value.side)?.id;
  if (!side)
    return { fault: fault('badSide', { sides: rules.endings.map(({ id }) => id).join(', ') }) };
  const sheet: Record<string, unknown> = { ...value };
  for (const [id, field] of Object.entries(rules.scoring?.fields ?? {})) {
    const read = v.safeParse(schemaOf(field, seats), value[id]);
    const max = field.kind === 'count' ? field.max : seats;
    if (!read.success)
      return { fault: fault(`sheet.${field.kind}`, { field: id, found: quote(value[id]), max }) };
    sheet[id] = read.output;
  }
  return { sheet: { ...sheet, side } };
}

function verdictFault(field: Verdict, seats: number, value: unknown): Fault | null {
  if (!isObject(value)) return fault('badField', { field });
  const [min, max] = VERDICTS[field];
  for (const [seat, points] of Object.entries(value)) {
    if (!/^[1-9]\d*$/.test(seat) || Number(seat) > seats)
      return fault('verdictSeat', { field, seat: quote(seat), players: seats });
    if (typeof points !== 'number' || points < min || points > max)
      return fault('outOfRange', { field: `${field}.${seat}`, found: quote(points), min, max });
  }
  return null;
}

/** In a game with no scoring these are unknown fields, which are kept but not read. */
export function readJudged(
  rules: RuleSet,
  seats: number,
  record: Record<string, unknown>
): { judged: Judged } | { fault: Fault } {
  if (!rules.scoring) return { judged: {} };
  for (const field of ['awards', 'penalties'] as const) {
    const wrong = record[field] !== undefined && verdictFault(field, seats, record[field]);
    if (wrong) return { fault: wrong };
  }
  if (record.sheet === undefined) return { judged: {} };
  const read = readSheet(rules, seats, record.sheet);
  return 'fault' in read ? read : { judged: read };
}

/** Every player of the winning side wins. The only deaths are those that the sheet records. */
export const outcomeOfSheet = (
  rules: RuleSet,
  roles: readonly (string | null)[],
  sheet: Sheet
): Outcome => ({
  result: {
    side: sheet.side,
    winners: roles.flatMap((role, at) =>
      roleIn(rules, role)?.side.id === sheet.side ? at + 1 : []
    )
  },
  deaths: rules.scoring?.deaths(sheet) ?? []
});
