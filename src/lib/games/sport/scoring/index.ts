import type { Scoring } from '../../../engine/capabilities/scoring';
import type { Names } from '../rules/facts';
import { playOut } from '../players/playOut';
import { sheetOf, type Sheet } from './sheet';
import { word } from '../words';
import { minutes } from './minutes';
import { score } from './points';
import { RATES } from './rates';
import { warnings } from './warnings';

export const scoring: Scoring<Names> = {
  edition: word('rate.edition'),
  fields: {
    firstShot: { kind: 'seat', name: word('sheet.firstShot') },
    blacksNamed: { kind: 'count', max: 3, name: word('sheet.blacksNamed') },
    removed: { kind: 'seats', name: word('sheet.removed') },
    forfeit: { kind: 'seat', name: word('sheet.forfeit') }
  },
  rates: RATES,
  extras: {
    award: 'points.awards',
    bestMove: word('points.bestMove'),
    penalty: 'points.penalties',
    removal: word('points.removal'),
    forfeit: word('points.forfeit')
  },
  stagePoints: { ci: word('points.ci') },
  outsideTournament: word('protocol.alone'),
  tieBreaks: [word('points.checkerWins'), word('sheet.firstShot')],
  playOut,
  sheetOf: (game): Readonly<Sheet> | null => sheetOf(game),
  fouls: ({ fouls }) => fouls,
  minutes,
  deaths: ({ firstShot, removed }: Readonly<Sheet>) => [
    ...(firstShot ? [{ seat: firstShot, cause: 'mafia' } as const] : []),
    ...removed
      .filter((seat) => seat !== firstShot)
      .map((seat) => ({ seat, cause: 'foul' }) as const)
  ],
  score,
  warnings
};
