import { t } from '$lib/messages/index.svelte';
import { asText, csv, type Cell } from '$lib/record/csv';
import { recogniser, type Roster } from '$lib/record/people';
import type { Summary } from '$lib/record/summary';
import { rulesOf } from '$lib/rules';
import { ROLES, type Side } from '$lib/rules/game';
import { isCounted, type PlayerStanding, type Score } from '$lib/views/standings';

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
  const roles = ROLES.filter((role) => players.some((player) => player.roles[role]));
  const groups = [
    ...sides.map((side) => `${t('standings.side')} – ${t(`side.${side}`)}`),
    ...roles.map((role) => `${t('standings.role')} – ${t(`role.${role}`)}`)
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
      ...sides.flatMap((side) => both(player.sides[side])),
      ...roles.flatMap((role) => both(player.roles[role]))
    ])
  ]);
}

/** A row for each seat of each finished game, oldest game first. */
export function gamesSheet(newestFirst: readonly Summary[], roster: Roster): File {
  const whoIs = recogniser(roster);
  const games = newestFirst.filter(isCounted).map((game, age, all) =>
    game.players.map((player, index): Cell[] => {
      const death = game.outcome.deaths.find(({ seat }) => seat === index + 1);
      return [
        all.length - age,
        sheetTime(game.startedAt),
        t(`rules.${game.rules}`),
        index + 1,
        asText(whoIs(player).name),
        player.role ? t(`role.${player.role}`) : '',
        player.role ? t(`side.${rulesOf(game).sideOf(player.role)}`) : '',
        Number(game.outcome.result.winners.includes(index + 1)),
        t(death ? `cause.${death.cause}` : 'standings.survived')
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
