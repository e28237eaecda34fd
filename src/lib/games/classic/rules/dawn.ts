import { deathsSince, roleOf } from '../../../engine/table';
import { abilityOf } from '../abilities';
import type { Story } from '../abilities/ability';
import { kill } from './deaths';
import type { Game } from './facts';
import { resolveAttacks, type Attacks } from './hits';
import { inEffect } from './taken';

/** Whether the Doctor, and not only a table's own healer, saved the Mafia's victim. */
export const doctorSaved = (night: Game, { misses }: Attacks): boolean =>
  !!misses.get('mafia')?.by.some((seat) => roleOf(night, seat) === 'doctor');

function headlines(night: Game, attacks: Attacks): Story[] {
  const first = attacks.hits.find(({ cause }) => cause === 'mafia' || cause === 'caught');
  const others = attacks.hits.filter((hit) => hit !== first).sort((a, b) => a.seat - b.seat);
  const stories: Story[] = others.map(({ seat }) => ({ kind: 'found-dead', seat }));
  if (first) {
    const kind = first.cause === 'mafia' ? 'mafia-killed' : 'child-caught';
    stories.unshift({ kind, seat: first.seat });
  } else if (doctorSaved(night, attacks)) stories.unshift({ kind: 'doctor-saved' });
  return stories.length > 0 ? stories : [{ kind: 'quiet-night' }];
}

export function dawn(night: Game): Game {
  const turns = inEffect(night);
  const attacks = resolveAttacks(night);
  const changed = turns.reduce(
    (game, turn) => abilityOf(turn).effect.beforeDeaths?.(game, turn) ?? game,
    night
  );
  const morning = kill(changed, attacks.hits, 'night');
  const stories = headlines(night, attacks);
  const grief = deathsSince(night, morning).find(({ cause }) => cause === 'grief');
  if (grief) stories.push({ kind: 'lover-died', seat: grief.seat });
  for (const ability of new Set(turns.map(abilityOf))) {
    if (!ability.effect.news) continue;
    const own = turns.filter((turn) => abilityOf(turn) === ability);
    stories.push(...ability.effect.news(morning, own));
  }
  const news = stories.map((story) => ({ night: night.round, ...story }));
  return {
    ...morning,
    vestsUsed: attacks.vestsUsed,
    tonight: [],
    news: [...morning.news, ...news]
  };
}
