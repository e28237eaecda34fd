// The log of the game so far, for a host and for the players. Neither goes past the step on screen.
import { isRoleChange } from '../engine/capabilities/overruling';
import type { Seat } from '../engine/game';
import type { Line } from '../engine/line';
import type { Move } from '../engine/moves';
import { shownCard } from '../engine/reports';
import { roleIn, verdictOn, votesOf } from '../engine/ruleSet';
import { isSecret, type Scene } from '../engine/step';
import { isAlive } from '../engine/table';
import { scriptAt } from '../flow/script';
import { sceneOf, stepOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { LiveGame } from '../record/liveGame';
import { gameAt, visitsOf } from '../record/position';
import { isNews } from './hosting/host';
import {
  chapterIn,
  chaptersUntil,
  type Chapter,
  type Happening,
  type Played,
  type Story
} from './story';
import { causeAt, tableView } from './table';

export type GameLog = Pick<Story, 'players' | 'chapters'>;

/** The host's log has every secret. */
export function hostLog(live: LiveGame): GameLog {
  const game = gameAt(live.position);
  const chapters = chaptersUntil(live.position);
  const players = tableView(live).seats.map(({ seat, name, byNumber }) => ({
    name,
    byNumber,
    role: roleIn(rulesOf(game), game.roles[seat - 1]) ?? null
  }));
  return { players, chapters };
}

/** A move that everyone watched being made. Why it failed, if it did, is not theirs to know. */
function watched(scene: Scene, move: Move): Played | null {
  const { game, step } = scene;
  const rules = rulesOf(game);
  const declared = rules.moves[move.type];
  if (
    !declared ||
    isRoleChange(move) ||
    !(declared.conduct || (step.phase === 'day' && !isSecret(step)))
  )
    return null;
  const by = move.by ?? (step.prompt === 'pick' && rules.view.floor?.(scene));
  const votes = move.tally ? votesOf(rules, game, move) : null;
  return {
    kind: 'move',
    move,
    declared,
    by: by ? [by] : [],
    role: (by && !move.by && shownCard(game, by, rules.view.card)?.role) || null,
    told: rules.story.told?.(game, move),
    votes,
    verdict: votes && verdictOn(rules, game, votes),
    foil: null,
    forfeits: false
  };
}

/** The morning's words, without its greetings. */
function newsAt(snapshot: GameSnapshot, live: LiveGame): Line[] {
  const scene = sceneOf(snapshot);
  // A newspaper with no stories says that the night was quiet, and the log leaves that out.
  const hasStories = rulesOf(scene.game).view.stories(scene).length > 0;
  return scriptAt(snapshot, live).filter(
    ({ kind, seats }) => seats?.length || (hasStories && kind === 'story')
  );
}

/** Lists the words with which a living player's card is announced. A dead player's is told with the death. */
function livingShownAt(snapshot: GameSnapshot, live: LiveGame): Line[] {
  const { game, step } = sceneOf(snapshot);
  if (step.phase !== 'day' || step.prompt !== 'announce') return [];
  return scriptAt(snapshot, live).filter(
    ({ card, seats }) => card && seats?.some((seat) => isAlive(game, seat))
  );
}

const timeAt = (snapshot: GameSnapshot): Chapter['phase'] =>
  stepOf(snapshot).phase === 'night' ? 'night' : 'day';

/** Only what the table heard or watched: the news, the day's moves, and who left. */
export function tableLog(live: LiveGame): GameLog {
  const chapters: Chapter[] = [];
  const gone = new Set<Seat>();
  let night: Happening[] = [];
  for (const { snapshot, move, during = snapshot } of visitsOf(live.position)) {
    const scene = sceneOf(snapshot);
    const { game, step } = scene;
    const phase = timeAt(snapshot);
    if (phase === 'night') night = chapterIn(chapters, phase, game.round);

    const news = isNews(step) ? newsAt(snapshot, live) : [];
    for (const line of news) night.push({ kind: 'news', line });

    // The dead are listed in seat order, because the order of a night's deaths would tell who struck.
    const dead = phase === 'day' ? game.deaths.map(({ seat }) => seat).sort((a, b) => a - b) : [];
    const isInNews = (seat: Seat): boolean =>
      news.some(({ seats }) => seats?.length === 1 && seats[0] === seat);
    for (const seat of [...gone].filter((each) => phase === 'day' && !dead.includes(each))) {
      gone.delete(seat);
      if (!isInNews(seat)) chapterIn(chapters, 'day', game.round).push({ kind: 'back', seat });
    }
    for (const seat of dead.filter((each) => !gone.has(each))) {
      gone.add(seat);
      if (isInNews(seat)) continue;
      const says = causeAt(game, seat) ?? 'seat.dead';
      chapterIn(chapters, 'day', game.round).push({ kind: 'death', seat, says });
    }

    for (const line of livingShownAt(snapshot, live))
      chapterIn(chapters, 'day', game.round).push({ kind: 'news', line });

    const played = move && watched(scene, move);
    if (played) chapterIn(chapters, timeAt(during), during.context.game.round).push(played);
  }
  const players = tableView(live).seats.map(({ name, byNumber, card }) => ({
    name,
    byNumber,
    role: card?.role ?? null
  }));
  return { players, chapters: chapters.filter(({ happenings }) => happenings.length > 0) };
}
