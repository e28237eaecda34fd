import { roleIn } from '$lib/engine/ruleSet';
import { rounded } from '$lib/engine/capabilities/scoring';
import { t } from '$lib/messages/index.svelte';
import { rowNote } from '$lib/messages/text/points';
import { tournamentFileName } from '$lib/transfer/tournaments';
import { textCell, type Cell } from '$lib/transfer/files/csv';
import type { Scoreboard } from '$lib/tournament/scoreboard';
import { totalOf, type Row } from '$lib/tournament/standings';
import { slotsOf } from '$lib/tournament/tournament';
import { sheet } from '../standings/sheets';

export function tableSheet({ tournament, rules, stages, overall }: Scoreboard): File {
  const rowsOf = (stage: string, rows: readonly Row[]): Cell[][] =>
    rows.map((row) => [
      textCell(stage),
      row.isRanked ? row.place : '',
      textCell(row.name),
      row.games,
      row.wins,
      row.extra,
      ...Object.keys(rules.scoring.stagePoints).map((id) => row.stagePoints[id] ?? 0),
      row.total,
      ...row.tieBreaks,
      rowNote(row)
    ]);
  const headings = [
    'plan.stage',
    'points.place',
    'standings.player',
    'standings.games',
    'standings.wins',
    'points.extra',
    ...Object.values(rules.scoring.stagePoints),
    'points.total',
    ...rules.scoring.tieBreaks,
    'csv.note'
  ] as const;
  return sheet(tournamentFileName(tournament, t('standings.title')), [
    headings.map((key) => t(key)),
    ...tournament.stages.flatMap(({ name }, at) => rowsOf(name, stages[at] ?? [])),
    ...(stages.length > 1 ? rowsOf(t('tournament.overall'), overall) : [])
  ]);
}

/** A row for each seat of each finished game, with its points itemised. */
export function pointsSheet({ tournament, rules, games, points }: Scoreboard): File {
  const columns = { ...rules.scoring.extras, ...rules.scoring.stagePoints };
  const rows = slotsOf(tournament).flatMap(({ stage, fixture: { id, round, table } }) => {
    const game = games.get(id);
    const players = game?.state === 'finished' ? game.finished.players : [];
    return (points.get(id) ?? []).map((own, index): Cell[] => {
      const role = roleIn(rules, players[index]?.role);
      const items = Object.keys(columns).map((id) => own.extras[id] ?? own.stagePoints[id] ?? 0);
      return [
        textCell(tournament.stages[stage]?.name ?? ''),
        round,
        table,
        index + 1,
        textCell(players[index]?.name ?? ''),
        role ? t(role.name) : '',
        ...[own.forWin, ...items, totalOf(own)].map(rounded)
      ];
    });
  });
  const headings = [
    'plan.stage',
    'csv.round',
    'csv.table',
    'csv.seat',
    'standings.player',
    'standings.role',
    'points.win',
    ...Object.values(columns),
    'points.total'
  ] as const;
  return sheet(tournamentFileName(tournament, t('standings.games')), [
    headings.map((key) => t(key)),
    ...rows
  ]);
}
