import type { News, Seat } from '../../../engine/game';
import { entitle, living } from '../../../engine/table';
import { kill } from './deaths';
import { inForce } from './deeds';
import type { Game, Names } from './facts';
import { blowsOf, type Blows } from './hits';
import { newLovers } from './night';

type Story = Omit<News<Names['news']>, 'night'>;

/** Whether the Doctor, and not a table's own healer alone, saved the Mafia's victim. */
export function doctorSaved(night: Game, { misses }: Blows): boolean {
  const [attack] = inForce(night, 'attack');
  return (
    misses.get('mafia') === 'saved' &&
    inForce(night, 'save').some(
      ({ turn, target }) => turn.role === 'doctor' && target === attack?.target
    )
  );
}

function headlines(night: Game, blows: Blows): Story[] {
  const first = blows.hits.find(({ cause }) => cause === 'mafia' || cause === 'caught');
  const others = blows.hits.filter((hit) => hit !== first).sort((a, b) => a.seat - b.seat);
  const stories: Story[] = others.map(({ seat }) => ({ kind: 'found-dead', seat }));
  if (first) {
    const kind = first.cause === 'mafia' ? 'mafia-killed' : 'child-caught';
    stories.unshift({ kind, seat: first.seat });
  } else if (doctorSaved(night, blows)) stories.unshift({ kind: 'doctor-saved' });
  return stories.length > 0 ? stories : [{ kind: 'quiet-night' }];
}

export function dawn(night: Game): Game {
  const blows = blowsOf(night);
  const game = kill(entitle(night, 'lover', ...newLovers(night)), blows.hits, 'night');
  const stories = headlines(night, blows);
  const grief = game.deaths.slice(night.deaths.length).find(({ cause }) => cause === 'grief');
  if (grief) stories.push({ kind: 'lover-died', seat: grief.seat });
  const hushed = inForce(night, 'silence').map(({ target }) => target);
  for (const seat of living(game))
    if (hushed.includes(seat)) stories.push({ kind: 'silenced', seat });
  if (inForce(night, 'investigate').some(({ turn }) => turn.role === 'officer'))
    stories.push({ kind: 'investigated' });
  if (newLovers(night).length > 0) stories.push({ kind: 'wedding' });
  const news = stories.map((story) => ({ night: night.round, ...story }));
  return { ...game, tonight: [], news: [...game.news, ...news] };
}

/** Those who may not speak today. */
export function silenced(game: Game): Seat[] {
  const told = game.news.filter(({ night, kind }) => night === game.round && kind === 'silenced');
  return living(game).filter((seat) => told.some((story) => story.seat === seat));
}
