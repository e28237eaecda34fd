import { asBelieved, type Nominees } from '../../engine/ruleSet';
import { isAlive, isFullyDealt, seatsOf } from '../../engine/table';
import { sceneOf } from '../../machines/game';
import { rulesOf } from '../../machines/game/ruleSets';
import type { Key } from '../../messages/keys';
import type { LiveGame } from '../../record/liveGame';

/** The seats' numbers, as a judge calls them out. */
export const NUMBERS: readonly Key[] = [
  'say.number.1',
  'say.number.2',
  'say.number.3',
  'say.number.4',
  'say.number.5',
  'say.number.6',
  'say.number.7',
  'say.number.8',
  'say.number.9',
  'say.number.10'
];

export interface SeatStanding {
  readonly nominated: boolean;
  readonly silenced: boolean;
  /** The player is out, but that has not been announced. This is set only in the view with secrets. */
  readonly untold: boolean;
  readonly mayFoul: boolean;
  /** This many fouls remove a player. A game with no fouls has none. */
  readonly lastFoul: number | undefined;
}

/** The judge's notes. The town screen is never sent them. */
export interface JudgeView {
  /** The nominees include the player whom the speaker has just named. */
  readonly nominees: Nominees | undefined;
  readonly seats: readonly SeatStanding[];
}

/** Without the secrets, tonight's victim looks like a living player. */
export function judgeView(
  { record, position, progress }: LiveGame,
  withSecrets: boolean
): JudgeView | null {
  const scene = sceneOf(position.snapshot);
  const rules = rulesOf(record);
  // The judge's table is a host's screen with room for foul buttons and a list of nominees.
  if (record.moderator !== 'host' || !(rules.fouls || rules.nominees)) return null;
  const believed = asBelieved(rules, scene);
  const game = withSecrets ? scene.game : believed;
  const nominees = rules.nominees?.({ ...scene, game });
  const named = [
    ...(nominees?.seats ?? []),
    ...((scene.step.prompt === 'soloSpeech' && progress.picks) || [])
  ];
  return {
    nominees: nominees && { ...nominees, seats: named },
    seats: seatsOf(game).map((seat) => ({
      nominated: named.includes(seat),
      silenced: !!rules.fouls?.isSilenced(game, seat),
      untold: isAlive(believed, seat) && !isAlive(game, seat),
      mayFoul: isFullyDealt(game) && !game.result && isAlive(game, seat),
      lastFoul: rules.fouls?.limit
    }))
  };
}

/** The words on the button that ends a speech. */
export const onwardAt = ({ position, progress }: LiveGame): Key =>
  rulesOf(position.setup).view.endOfSpeech?.(
    sceneOf(position.snapshot),
    progress.picks?.[0] ?? null
  ) ?? 'stage.next';
