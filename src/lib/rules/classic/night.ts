import type { Caller, Foil, Game, News, Role, Seat, Secret } from '../game';
import type { Decision } from '../moves';
import { cardOf, dealtTo, entitle, livingAs, pickedTonight, roleOf, showCard } from '../table';
import { kill } from './deaths';

/** In waking order. */
export const TURNS = [
  { role: 'mafia', move: 'attack' },
  { role: 'doctor', move: 'save' },
  { role: 'officer', move: 'investigate' },
  { role: 'cupid', move: 'pair' }
] as const;

export const beginNight = (game: Game): Game => ({ ...game, round: game.round + 1, tally: null });

/** A role is called until the table has seen all of its cards: silence would tell of a death. */
export function calledOn(game: Game, night: number): Role[] {
  const unseen = (seat: Seat): boolean => !game.shown.some((shown) => shown.seat === seat);
  return TURNS.map(({ role }) => role).filter(
    (role) => (role !== 'cupid' || night === 1) && dealtTo(game, role).some(unseen)
  );
}

export const awake = (game: Game, caller: Caller): Seat[] =>
  caller === 'clan' ? [] : livingAs(game, caller);

export function answer(game: Game, caller: Caller): Secret | null {
  const [seat] = caller === 'officer' ? pickedTonight(game, 'investigate') : [];
  return seat ? { kind: 'card', seats: [seat], card: cardOf(game, seat) } : null;
}

export const newLovers = (game: Game): readonly Seat[] => pickedTonight(game, 'pair');

type Line = Omit<News, 'night'>;

function mafiaDeed(game: Game): [Game, Line] {
  const [peeker] = pickedTonight(game, 'catch');
  if (peeker && roleOf(game, peeker) === 'child') {
    return [showCard(kill(game, peeker, 'caught'), peeker), { kind: 'child-caught', seat: peeker }];
  }
  const [victim] = pickedTonight(game, 'attack');
  if (!victim) return [game, { kind: 'quiet-night' }];
  if (pickedTonight(game, 'save').includes(victim)) return [game, { kind: 'doctor-saved' }];
  return [kill(game, victim, 'mafia'), { kind: 'mafia-killed', seat: victim }];
}

export function foil(game: Game, { type }: Decision): Foil | null {
  const [, { kind }] = mafiaDeed(game);
  if (type === 'catch') return kind === 'child-caught' ? null : 'notChild';
  return type === 'attack' && kind === 'doctor-saved' ? 'doctor' : null;
}

export function dawn(dusk: Game): Game {
  const [game, headline] = mafiaDeed(entitle(dusk, 'lover', ...newLovers(dusk)));
  const lines = [headline];
  const grief = game.deaths.slice(dusk.deaths.length).find(({ cause }) => cause === 'grief');
  if (grief) lines.push({ kind: 'lover-died', seat: grief.seat });
  if (pickedTonight(dusk, 'investigate').length > 0) lines.push({ kind: 'investigated' });
  if (newLovers(dusk).length > 0) lines.push({ kind: 'wedding' });
  const news = lines.map((line) => ({ night: dusk.round, ...line }));
  return { ...game, tonight: [], news: [...game.news, ...news] };
}
