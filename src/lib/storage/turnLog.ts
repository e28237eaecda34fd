import * as v from 'valibot';
import { deviceStorage } from '../platform/webStorage';

const MOST_GAMES = 3;
const MOST_TURNS = 100;

const turn = v.object({
  caller: v.string(),
  round: v.pipe(v.number(), v.finite()),
  seconds: v.nullable(v.pipe(v.number(), v.finite()))
});
type Turn = v.InferOutput<typeof turn>;
const logs = v.fallback(v.array(v.object({ game: v.string(), turns: v.array(turn) })), []);

/** Where storage is barred, the log still lasts as long as the window. */
let inMemory: unknown;
const read = (): v.InferOutput<typeof logs> =>
  v.parse(logs, deviceStorage.get('turns') ?? inMemory);

/** How long players took over their night turns in the last few games, at the brisk pace. */
export const turnLog = {
  recall: (game: string): Turn[] => read().find((log) => log.game === game)?.turns ?? [],
  keep(game: string, turns: readonly Turn[]): void {
    const others = read().filter((log) => log.game !== game);
    inMemory = [...others, { game, turns: turns.slice(-MOST_TURNS) }].slice(-MOST_GAMES);
    deviceStorage.set('turns', inMemory);
  }
};
