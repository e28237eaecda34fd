import type { RuleSet } from '$lib/engine/ruleSet';
import { rounded, type Remark, type Sheet } from '$lib/engine/capabilities/scoring';
import { t } from '$lib/messages/index.svelte';
import { shownName } from '$lib/record/names';
import type { Row } from '$lib/tournament/standings';
import type { Slot, Tournament } from '$lib/tournament/tournament';
import { faultText } from './words';

/** Writes a number with the language's decimal mark and a true minus sign. */
export const decimal = (number: number | string): string =>
  String(number).replace('.', t('points.decimalMark')).replace('-', '−');

/** Two decimals, and up to four where they count. */
export const pointsText = (points: number): string =>
  decimal(
    rounded(points)
      .toFixed(4)
      .replace(/0{1,2}$/, '')
  );

/** A typed number, with either decimal mark. Nothing typed is 0. */
export function numberIn(text: string): number {
  const plain = text.trim().replace(',', '.').replace(/^[−–]/, '-') || '0';
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}

export function remarkText(remark: Remark): string {
  const values = Object.entries(remark.values).map(([gap, value]) => [
    gap,
    typeof value === 'number' ? decimal(value) : value
  ]);
  return faultText({ ...remark, values: Object.fromEntries(values) });
}

export const sheetLines = ({ scoring }: RuleSet, sheet: Sheet): [name: string, value: string][] =>
  Object.entries(scoring?.fields ?? {}).map(([id, { name }]) => [
    t(name),
    [sheet[id]].flat().join(', ') || '–'
  ]);

export const slotText = ({ stages }: Tournament, { stage, fixture }: Slot): string =>
  [
    shownName(stages[stage]?.name ?? ''),
    t('tournament.round', { round: fixture.round }),
    t('tournament.table', { table: fixture.table })
  ].join(' · ');

/** What the standings say beside a name, if anything. */
export const rowNote = ({ standIn, droppedOut }: Partial<Row>): string =>
  [standIn && t('entrant.standIn'), droppedOut && t('entrant.out')].filter(Boolean).join(', ');
