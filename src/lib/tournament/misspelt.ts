// A file may have fields that we do not know, and they are kept. But one that was meant to change
// the points would be lost unseen, so it is named.
import leven from 'leven';
import { VERDICTS } from '../engine/capabilities/scoring';
import { fault, type Fault } from '../engine/faults';
import { isObject, quote } from '../record/moves';
import type { Contents } from '../transfer/files/file';
import type { Flaw } from './reader';
import { SCORED } from './tournament';

const fieldsOf = (value: unknown): Record<string, unknown> => (isObject(value) ? value : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Whether a name begins like a field's, and differs from it in at most a third of its letters. */
function resembles(written: string, path: string): boolean {
  const field = path.slice(path.indexOf('.') + 1).toLowerCase();
  const letters = written.toLowerCase().replace(/[\s_-]/g, '');
  const slack = Math.floor(field.length / 3);
  return letters[0] === field[0] && leven(letters, field, { maxDistance: slack + 1 }) <= slack;
}

/** Checks an object's fields against the `paths` that count. A field in the wrong place is named too. */
const misspelt = (value: unknown, prefix: string, paths: readonly string[]): Fault[] =>
  Object.keys(fieldsOf(value)).flatMap((field) => {
    const meant = !paths.includes(prefix + field) && paths.find((path) => resembles(field, path));
    return meant ? fault('misspelt', { field: quote(prefix + field), meant: quote(meant) }) : [];
  });

function inGame(value: unknown): Fault[] {
  const game = fieldsOf(value);
  const scoring = SCORED.find(({ id }) => id === game.rules)?.scoring;
  if (!scoring) return [];
  const ofSheet = ['side', ...Object.keys(scoring.fields)];
  const paths = ['sheet', ...Object.keys(VERDICTS), ...ofSheet.map((field) => `sheet.${field}`)];
  // A figure on a sheet is there to be counted, whatever it is called.
  const figures = Object.entries(fieldsOf(game.sheet))
    .filter(
      ([field, held]) =>
        typeof [held].flat()[0] === 'number' && !paths.some((path) => resembles(field, path))
    )
    .map(([field]) => fault('unknownOnSheet', { field: quote(field), known: ofSheet.join(', ') }));
  return [
    ...misspelt(game, '', paths),
    ...misspelt(game.sheet, 'sheet.', paths),
    ...figures,
    ...listOf(game.players)
      .flatMap((player) => misspelt(player, '', ['personId']))
      .slice(0, 1)
  ];
}

const inGames = (games: readonly unknown[], stage?: string): Flaw[] =>
  games.flatMap((game, at) => inGame(game).map((fault) => ({ fault, stage, game: at + 1 })));

/** The misspelt fields of a file that may have been written by hand, which a backup was not. */
export function misspeltFields({ tournament, games, roster }: Contents): Flaw[] {
  if (tournament === undefined) return roster === undefined ? inGames(games) : [];
  return [
    ...misspelt(tournament, '', ['scoring']).map((fault) => ({ fault })),
    ...listOf(fieldsOf(tournament).stages).flatMap((value) => {
      const { name, games } = fieldsOf(value);
      const stage = typeof name === 'string' ? name : '';
      return [
        ...misspelt(value, '', ['weight']).map((fault) => ({ fault, stage })),
        ...inGames(listOf(games), stage)
      ];
    })
  ];
}
