import type { Roster } from '$lib/club/people/people';
import {
  isCounted,
  roleKey,
  rolesPlayed,
  seatedIn,
  sideKey,
  type PlayerStanding,
  type Score
} from '$lib/club/people/standings';
import { namesOfSeated } from '$lib/club/spelling';
import type { Team } from '$lib/engine/cards';
import { roleIn } from '$lib/engine/ruleSet';
import { rulesOf } from '$lib/machines/game/ruleSets';
import { t } from '$lib/messages/index.svelte';
import { csvSeparator } from '$lib/platform/locale';
import { localDate } from '$lib/platform/time';
import { finalRole, finalTeam } from '$lib/record/outcome';
import type { Summary } from '$lib/record/summary';
import { csv, textCell, type Cell } from '$lib/transfer/files/csv';

/** Local time, in the one order that spreadsheets read as a date in every language. */
const sheetTime = (iso: string): string =>
  `${localDate(iso)} ${new Date(iso).toTimeString().slice(0, 5)}`;

export const sheet = (name: string, rows: Cell[][]): File =>
  new File([csv(rows, csvSeparator())], `${name}.csv`, { type: 'text/csv' });

/** The standings as a CSV file, with a row for each player. */
export function standingsSheet(players: readonly PlayerStanding[], sides: readonly Team[]): File {
  const roles = rolesPlayed(players);
  const groups = [
    ...sides.map((side) => `${t('standings.side')} – ${t(side.name)}`),
    ...roles.map((role) => `${t('standings.role')} – ${t(role.name)}`)
  ];
  const both = (score: Score | undefined): Cell[] => [score?.games ?? 0, score?.wins ?? 0];
  return sheet(`mafia-standings-${localDate()}`, [
    [
      ...(['player', 'games', 'wins', 'survived'] as const).map((key) => t(`standings.${key}`)),
      ...groups.flatMap((what) => [t('csv.gamesAs', { what }), t('csv.winsAs', { what })])
    ],
    ...players.map((player) => [
      textCell(player.person.name),
      ...both(player),
      player.survived,
      ...sides.flatMap((side) => both(player.sides[sideKey(side)])),
      ...roles.flatMap((role) => both(player.roles[roleKey(role)]))
    ])
  ]);
}

export function gamesSheet(newestFirst: readonly Summary[], roster: Roster): File {
  const counted = newestFirst.filter(isCounted);
  const seated = seatedIn(counted, roster);
  const games = counted.map((game, age, all) =>
    namesOfSeated(game.players, seated[age] ?? []).map((name, index): Cell[] => {
      const rules = rulesOf(game);
      const role = roleIn(
        rules,
        finalRole(game.outcome, index + 1, game.players[index]?.role ?? null)
      );
      const death = game.outcome.deaths.find(({ seat }) => seat === index + 1);
      return [
        all.length - age,
        sheetTime(game.startedAt),
        t(rules.name),
        index + 1,
        textCell(name),
        role ? textCell(t(role.name)) : '',
        role ? t(finalTeam(rules, game.outcome, index + 1, role).name) : '',
        Number(game.outcome.result.winners.includes(index + 1)),
        !death && game.onPaper
          ? ''
          : t(death ? (rules.causes[death.cause] ?? 'seat.dead') : 'standings.survived')
      ];
    })
  );
  const headings = [
    'csv.game',
    'csv.started',
    'setup.rules',
    'csv.seat',
    'standings.player',
    'standings.role',
    'standings.side',
    'standings.wins',
    'csv.fate'
  ] as const;
  return sheet(`mafia-games-${localDate()}`, [
    headings.map((key) => t(key)),
    ...games.reverse().flat()
  ]);
}
