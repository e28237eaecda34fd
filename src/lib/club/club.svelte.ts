import * as v from 'valibot';
import { findRules } from '../machines/game/ruleSets';
import { deviceStorage, windowStorage } from '../platform/webStorage';
import type { Summary } from '../record/summary';
import { loadGame } from '../storage/games';
import { store } from '../storage/store';
import { admit } from '../transfer/files/importCheck';
import type { Person, Roster } from './people/people';
import type { Seated } from './people/recognition';
import { isTonight, isWithin, seatedIn, strangersIn, type Dates } from './people/standings';
import { roster } from './roster';

/** An imported game may have come without its outcome. It is replayed once, and the summary keeps the answer. */
async function withOutcome(summary: Summary): Promise<Summary> {
  const replayed = admit((await loadGame(summary.id))?.raw);
  if ('error' in replayed || !replayed.record.outcome) return summary;
  const whole = { ...summary, outcome: replayed.record.outcome };
  await store
    .write(['summaries'], async (transaction) => {
      const summaries = transaction.objectStore('summaries');
      const stored = await summaries.get(summary.id);
      if (stored?.updatedAt === summary.updatedAt) await summaries.put(whole);
    })
    .catch(() => {});
  return whole;
}

/** Every stored game, newest first. Rejects if the store can't be read. */
export async function pastGames(): Promise<Summary[]> {
  const stored = await store.read(['summaries'], (transaction) =>
    transaction.objectStore('summaries').getAll()
  );
  const dated: [number, Summary][] = [];
  for (const game of stored.filter(({ rules }) => findRules(rules))) {
    const lacksOutcome = game.status === 'finished' && !game.outcome;
    dated.push([Date.parse(game.startedAt), lacksOutcome ? await withOutcome(game) : game]);
  }
  return dated.sort(([a], [b]) => b - a).map(([, game]) => game);
}

export const SPANS = ['all', 'tonight', 'dates'] as const;
type Span = (typeof SPANS)[number];

const day = v.fallback(v.pipe(v.string(), v.isoDate()), '');
const datesSchema = v.fallback(v.object({ from: day, to: day }), { from: '', to: '' });

export class Club {
  state: 'unread' | 'read' | 'unreadable' = $state('unread');
  allGames: readonly Summary[] = $state.raw([]);
  people: Roster = $state.raw([]);
  #span: Span = $state(SPANS.find((span) => span === windowStorage.get('span')) ?? 'all');
  /** A season lasts for months, so its dates are kept on the device. */
  #dates: Dates = $state.raw(v.parse(datesSchema, deviceStorage.get('dates')));

  readonly games: readonly Summary[] = $derived.by(() => {
    if (this.#span === 'all') return this.allGames;
    if (this.#span === 'dates') return this.allGames.filter((game) => isWithin(game, this.#dates));
    const now = Date.now();
    return this.allGames.filter((game) => isTonight(game, now));
  });

  /** Those who are in a game, but have no entry on the roster. */
  readonly strangers: readonly Person[] = $derived(strangersIn(this.allGames, this.people));

  readonly #seated: ReadonlyMap<string, Seated> = $derived.by(() => {
    const seated = seatedIn(this.allGames, this.people);
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is never changed
    return new Map(this.allGames.map(({ id }, index) => [id, seated[index] ?? []]));
  });

  seatedAt({ id }: Summary): Seated {
    return this.#seated.get(id) ?? [];
  }

  get span(): Span {
    return this.#span;
  }

  set span(span: Span) {
    windowStorage.set('span', (this.#span = span));
  }

  get dates(): Dates {
    return this.#dates;
  }

  set dates(dates: Dates) {
    deviceStorage.set('dates', (this.#dates = v.parse(datesSchema, dates)));
  }

  readonly read = async (): Promise<void> => {
    try {
      [this.allGames, this.people] = await Promise.all([pastGames(), roster.load()]);
      this.state = 'read';
    } catch {
      this.state = 'unreadable';
    }
  };
}
