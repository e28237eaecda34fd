import { seeded, shuffled } from '../../src/lib/engine/chance';
import { asRecord, randomGame } from '../../src/lib/simulation/play';
import { newTournament, planning } from '../../src/lib/tournament/changes';
import { planSeating } from '../../src/lib/tournament/seating';
import { scoredRulesOf, slotsOf } from '../../src/lib/tournament/tournament';
import { NAMES } from './games';

export const SPORT = scoredRulesOf({ rules: 'sport' });

/** 1 Don, 2 and 3 Mafia, 4 Sheriff. */
export const CARDS = ['don', 'mafia', 'mafia', 'sheriff', ...Array(6).fill('citizen')];

/** A game judged on paper. */
export const paperGame = (sheet, { names = NAMES, roles = CARDS, ...fields } = {}) => ({
  format: 2,
  rules: 'sport',
  players: roles.map((role, seat) => ({ name: names[seat], role })),
  sheet,
  ...fields
});

/** A whole game with its moves, played at random. */
export function movesGame(seed, names = NAMES) {
  const draw = seeded(seed);
  const setup = { rules: 'sport', options: { threeOfNine: true }, roles: shuffled(CARDS, draw) };
  const record = asRecord([...randomGame(setup, draw)].at(-1));
  return { ...record, players: setup.roles.map((role, seat) => ({ name: names[seat], role })) };
}

export const fileOf = (games, scoring = {}) => ({
  format: 2,
  tournament: { name: 'Cup', scoring, stages: [{ name: 'Heats', weight: 1, games }] }
});

/** A tournament as the app stores it, with one stage planned. */
export function plannedTournament({
  names = NAMES.slice(0, 20),
  tables = 2,
  rounds = 2,
  name = 'Cup'
} = {}) {
  const players = names.map((name, at) => ({ id: `person-${at}`, name }));
  const request = { players: names.length, seats: 10, tables, rounds, apart: [], before: [] };
  const stage = {
    stage: 0,
    name: 'Heats',
    weight: 1,
    from: 1,
    players,
    apart: [],
    plan: planSeating(request, 1)
  };
  return planning(stage)({ ...newTournament('cup', SPORT, '2026-03-07T10:00:00.000Z'), name });
}

/** A game with its moves for each of a tournament's first fixtures. */
export const gamesOf = (tournament, count = Infinity) =>
  slotsOf(tournament)
    .slice(0, count)
    .map(({ fixture: { id, seats } }, seed) => {
      const game = movesGame(seed);
      const players = seats.map((personId, seat) => ({
        name: tournament.players.find((entrant) => entrant.id === personId).name,
        personId,
        role: game.players[seat].role
      }));
      return { ...game, id, players, awards: { [(seed % 10) + 1]: 0.3 } };
    });
