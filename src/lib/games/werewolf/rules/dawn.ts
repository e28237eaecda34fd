import type { Seat } from '../../../engine/game';
import { deathsSince, living } from '../../../engine/table';
import type { Key } from '../../../messages/keys';
import { DEFINITIONS, powersAt } from '../roles/library';
import { buryAll, followDeaths } from './deaths';
import type { Game, Hit } from './facts';
import { addNews, attacked } from './village';
import { addedVotes } from './vote';

/** Gives the words for the first of tonight's turns that stops the attack on this player, if any does. */
export function whyStopped(game: Game, seat: Seat): Key | false {
  for (const role of DEFINITIONS) {
    const says = role.stopsAttack?.(game, seat);
    if (says) return says;
  }
  return false;
}

/** Buries the night's victims in seat order. Nothing follows from their deaths yet. */
function strike(night: Game): Game {
  let game: Game = { ...night, due: [] };
  const hits: Hit[] = DEFINITIONS.flatMap((role) => role.killsAtDawn?.(night) ?? []);
  for (const seat of attacked(night)) {
    if (whyStopped(night, seat)) continue;
    const survived = powersAt(game, seat)?.survivesAttack?.(game, seat);
    if (survived) game = survived;
    else hits.push({ seat, cause: 'wolves' });
  }
  // A player who is hit twice dies of the first.
  const deadly = living(night).flatMap((seat) => hits.find((hit) => hit.seat === seat) ?? []);
  return buryAll(game, deadly);
}

/** The news names the night's victims in seat order, and never says what they died of. */
export function dawn(night: Game): Game {
  let game = strike(night);
  const victims = deathsSince(night, game);
  for (const { seat } of victims) game = addNews(game, 'found-dead', seat);
  if (victims.length === 0) game = addNews(game, 'quiet-night');
  for (const seat of living(game)) game = powersAt(game, seat)?.atDawn?.(game, seat) ?? game;

  const struck = game;
  game = followDeaths(night, struck);
  for (const { seat, cause } of deathsSince(struck, game))
    game = addNews(game, cause === 'grief' ? 'lover-died' : 'idiot-died', seat);
  for (const { seat } of addedVotes(game)) game = addNews(game, 'raven', seat);
  return game;
}
