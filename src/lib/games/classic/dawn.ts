import type { News } from '../../engine/game';
import type { Foil } from '../../engine/ruleSet';
import { entitle, pickedTonight, roleOf, showCard } from '../../engine/table';
import { kill } from './deaths';
import type { Game, Names } from './facts';
import type { Move } from './moves';
import { newLovers } from './night';
import { word } from './words';

type Story = Omit<News<Names['news']>, 'night'>;

function mafiaDeed(game: Game): [Game, Story] {
  const [peeker] = pickedTonight(game, 'catch');
  if (peeker && roleOf(game, peeker) === 'child') {
    return [showCard(kill(game, peeker, 'caught'), peeker), { kind: 'child-caught', seat: peeker }];
  }
  const [victim] = pickedTonight(game, 'attack');
  if (!victim) return [game, { kind: 'quiet-night' }];
  if (pickedTonight(game, 'save').includes(victim)) return [game, { kind: 'doctor-saved' }];
  return [kill(game, victim, 'mafia'), { kind: 'mafia-killed', seat: victim }];
}

export function foil(game: Game, { type }: Move): Foil | null {
  const [, { kind }] = mafiaDeed(game);
  if (type === 'catch')
    return kind === 'child-caught' ? null : { says: word('story.foil.notChild') };
  return type === 'attack' && kind === 'doctor-saved'
    ? { says: word('story.foil.doctor'), saves: 'target' }
    : null;
}

export function dawn(dusk: Game): Game {
  const [game, headline] = mafiaDeed(entitle(dusk, 'lover', ...newLovers(dusk)));
  const stories = [headline];
  const grief = game.deaths.slice(dusk.deaths.length).find(({ cause }) => cause === 'grief');
  if (grief) stories.push({ kind: 'lover-died', seat: grief.seat });
  if (pickedTonight(dusk, 'investigate').length > 0) stories.push({ kind: 'investigated' });
  if (newLovers(dusk).length > 0) stories.push({ kind: 'wedding' });
  const news = stories.map((story) => ({ night: dusk.round, ...story }));
  return { ...game, tonight: [], news: [...game.news, ...news] };
}
