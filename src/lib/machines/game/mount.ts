import type { Setup } from '../../engine/game';

type Config = Readonly<Record<string, unknown>>;

/** A game's chart, as its own `setup()` has checked it. */
export interface Chart {
  readonly state: object;
  readonly guards: object;
  readonly actions: object;
  /** Returns the chart with only the night regions that one deck needs. Decks with the same key have the same chart. */
  forDeck?(setup: Setup): { readonly key: string; state(): object };
}

const isConfig = (value: unknown): value is Config => typeof value === 'object' && value !== null;

/** XState accepts either one value or a list of them. */
const each = (value: unknown, change: (one: unknown) => unknown): unknown =>
  Array.isArray(value) ? value.map(change) : change(value);

const mapValues = (config: unknown, change: (value: unknown, key: string) => unknown): Config =>
  Object.fromEntries(Object.entries(config ?? {}).map(([key, value]) => [key, change(value, key)]));

const SEPARATOR = ': ';

/** A guard's or an action's name as its own chart wrote it. */
export const ownName = (name: string): string => name.split(SEPARATOR).at(-1) ?? name;

const nameIn = (game: string, name: unknown): string => `${game}${SEPARATOR}${String(name)}`;

/** Prefixes a game's guards or actions with its name, so that two games can use the same name. */
export const mountNames = (game: string, table: object): Config =>
  Object.fromEntries(Object.entries(table).map(([name, code]) => [nameIn(game, name), code]));

/** Prefixes a game's state ids, guards and actions with its name, so that several games fit in one machine. */
export function mount(game: string, state: object): Config {
  const named = (name: unknown): unknown =>
    isConfig(name) ? { ...name, type: named(name.type) } : name && nameIn(game, name);
  const targeted = (target: unknown): unknown =>
    typeof target === 'string' ? target.replace(/^#/, `#${game}-`) : target;

  /** `config` is a state or a transition. */
  const scoped = (config: unknown): unknown =>
    !isConfig(config)
      ? targeted(config)
      : mapValues(config, (value, key) => {
          if (key === 'id') return `${game}-${String(value)}`;
          if (key === 'target') return each(value, targeted);
          if (['guard', 'actions', 'entry', 'exit'].includes(key)) return each(value, named);
          if (key === 'always' || key === 'onDone') return each(value, scoped);
          return key === 'on' || key === 'states'
            ? mapValues(value, (inner) => each(inner, scoped))
            : value;
        });

  return scoped(state) as Config;
}
