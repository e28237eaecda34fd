import type { Seat } from '../../../engine/game';
import { living } from '../../../engine/table';
import { NEW_DAY, type Game } from './facts';

/** With this few players left, a third foul shortens a speech and does not cancel it. */
const FEW = 4;

export const beginDay = (game: Game): Game => ({
  ...game,
  ...NEW_DAY,
  round: game.round + 1,
  lastOpener: game.spoken[0] ?? game.lastOpener,
  tonight: [],
  tally: null
});

/** Lists the players who have yet to end their speech today, clockwise from the speaker. */
function yetToSpeak(game: Game): Seat[] {
  if (game.stage !== 'speeches') return [];
  const waiting = living(game).filter((seat) => !game.spoken.includes(seat));
  const isLater = (seat: Seat): boolean => seat > game.lastOpener;
  return [...waiting.filter(isLater), ...waiting.filter((seat) => !isLater(seat))];
}

export const speakerOf = (game: Game): Seat | null => yetToSpeak(game)[0] ?? null;

export function speechSeconds(game: Game): 60 | 30 | 0 {
  const speaker = speakerOf(game);
  if (!speaker || !game.silenced.includes(speaker) || game.speakingOn === speaker) return 60;
  return living(game).length <= FEW ? 30 : 0;
}

export const endSpeech = (game: Game, by: Seat, target: Seat | null): Game => ({
  ...game,
  spoken: [...game.spoken, by],
  nominees: target ? [...game.nominees, target] : game.nominees,
  silenced: game.silenced.filter((seat) => seat !== by || game.speakingOn === by),
  speakingOn: null
});
