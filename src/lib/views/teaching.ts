import type { Seat } from '../engine/game';
import type { LessonPart, NightWay } from '../engine/capabilities/teaching';
import { say } from '../engine/line';
import { wayOf } from '../flow/ways';
import { PASSED_ROUND } from '../flow/ways/passedRound';
import { rulesOf } from '../machines/game/ruleSets';
import type { Key } from '../messages/keys';
import type { LiveGame } from '../record/liveGame';
import { gameAt } from '../record/position';
import { publicDeck } from './table';

export const nightWay = (live: LiveGame): NightWay =>
  wayOf(live) === PASSED_ROUND ? 'passed' : 'called';

/** Every game's lesson ends with this. Where the device is passed round, nobody sleeps and the dead are skipped. */
const whatTheDeadDo = (way: NightWay): LessonPart => ({
  title: 'how.dead',
  roles: [],
  lines: say('say.how.dead', way === 'called' && 'say.how.deadSleep')
});

/** "How to play" for this table. It is empty where the game has none. */
export function lessonFor(live: LiveGame): LessonPart[] {
  const game = gameAt(live.position);
  const { options, customRoles } = game;
  const syllabus = { deck: publicDeck(game), options, customRoles, way: nightWay(live) };
  const { teaching } = rulesOf(game);
  return teaching ? [...teaching.lesson(syllabus), whatTheDeadDo(syllabus.way)] : [];
}

/** What a player's card tells them to do on the first night. It is as secret as the card. */
export function firstNightFor(live: LiveGame, seat: Seat): Key[] {
  const game = gameAt(live.position);
  return rulesOf(game).teaching?.firstNight(game, seat, nightWay(live)) ?? [];
}
