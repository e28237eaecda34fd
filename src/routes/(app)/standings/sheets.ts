import { t } from '$lib/messages/index.svelte';
import { asText, csv, type Cell } from '$lib/record/csv';
import { recogniser, type Roster } from '$lib/record/people';
import type { Summary } from '$lib/record/summary';
import { rulesOf } from '$lib/machines/ruleSets';
import type { Side } from '$lib/engine/cards';
import { roleIn } from '$lib/engine/ruleSet';
import {
  allRoles,
  isCounted,
  roleKey,
  type PlayerStanding,
  type Score
} from '$lib/views/standings';

/** Local time, in the one order that spreadsheets read as a date in every language. */
function sheetTime(iso: string): string {
  const when = new Date(iso);
  const local = new Date(when.getTime() - when.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

function sheet(name: string, rows: Cell[][]): File {
  const today = sheetTime(new Date().toISOString()).slice(0, 10);
  return new File([csv(rows, t('csv.separator'))], `${name}-${today}.csv`, { type: 'text/csv' });
}

/** A row a player. */
export function standingsSheet(players: readonly PlayerStanding[], sides: readonly Side[]): File {
  const roles = allRoles().filter((role) => players.some((player) => player.roles[roleKey(role)]));
  const groups = [
    ...sides.map((side) => `${t('standings.side')} – ${t(side.name)}`),
    ...roles.map((role) => `${t('standings.role')} – ${t(role.name)}`)
  ];
  const both = (score: Score | undefined): Cell[] => [score?.games ?? 0, score?.wins ?? 0];
  return sheet('mafia-standings', [
    [
      ...(['player', 'games', 'wins', 'survived'] as const).map((key) => t(`standings.${key}`)),
      ...groups.flatMap((what) => [t('csv.gamesAs', { what }), t('csv.winsAs', { what })])
    ],
    ...players.map((player) => [
      asText(player.person.name),
      ...both(player),
      player.survived,
      ...sides.flatMap((side) => both(player.sides[side.id])),
      ...roles.flatMap((role) => both(player.roles[roleKey(role)]))
    ])
  ]);
}

/** A row for each seat of each finished game, oldest game first. */
export function gamesSheet(newestFirst: readonly Summary[], roster: Roster): File {
  const whoIs = recogniser(roster);
  const games = newestFirst.filter(isCounted).map((game, age, all) =>
    game.players.map((player, index): Cell[] => {
      const rules = rulesOf(game);
      const role = roleIn(rules, player.role);
      const death = game.outcome.deaths.find(({ seat }) => seat === index + 1);
      return [
        all.length - age,
        sheetTime(game.startedAt),
        t(rules.name),
        index + 1,
        asText(whoIs(player).name),
        role ? t(role.name) : '',
        role ? t(role.side.name) : '',
        Number(game.outcome.result.winners.includes(index + 1)),
        t(death ? (rules.causes[death.cause] ?? 'seat.dead') : 'standings.survived')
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
  return sheet('mafia-games', [headings.map((key) => t(key)), ...games.reverse().flat()]);
}
