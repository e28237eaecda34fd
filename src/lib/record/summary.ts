import type { Outcome } from './outcome';
import { paperSheet } from './paper';
import type { Moderator, Player, SavedGame, Status } from './record';

/** What lists and standings need of a game. An unfinished game's summary holds no role. */
export interface Summary extends Pick<SavedGame, 'customRoles'> {
  readonly id: string;
  readonly rules: string;
  readonly status: Status;
  readonly moderator: Moderator;
  readonly startedAt: string;
  readonly updatedAt: string;
  readonly players: readonly Player[];
  readonly outcome?: Outcome;
  /** The game has a sheet and no moves, so it can't be replayed, and nobody is known to have survived it. */
  readonly onPaper?: true;
}

export function summaryOf(game: SavedGame): Summary {
  const { id, rules, status, moderator, startedAt, updatedAt, outcome, customRoles } = game;
  const finished = status === 'finished';
  const players = game.players.map(({ name, personId, role }) => ({
    name,
    personId,
    role: finished ? role : null
  }));
  return {
    id,
    rules,
    status,
    moderator,
    startedAt,
    updatedAt,
    players,
    ...(finished && { outcome }),
    ...(paperSheet(game) && { onPaper: true }),
    ...(finished && customRoles && { customRoles })
  };
}
