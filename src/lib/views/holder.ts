// All that one player may know now. It is for their eyes alone.
import type { Card, Secret } from '../engine/cards';
import { EMBLEMS } from '../engine/art/emblem';
import type { Seat } from '../engine/game';
import { ruleOnCard } from '../engine/ruleSet';
import type { Step } from '../engine/step';
import { isAlive } from '../engine/table';
import { newRoleOf } from '../flow/overrules';
import { wayOf } from '../flow/ways';
import { HOSTED } from '../flow/ways/hosted';
import { PASSED_ROUND } from '../flow/ways/passedRound';
import { stepOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { Key } from '../messages/keys';
import { stepIn, type LiveGame } from '../record/liveGame';
import { gameAt, visitsOf } from '../record/position';
import { awakeAt } from './hosting/host';
import { partsOf } from './secretParts';
import { ownCard, secretAt, whisperTo } from './secrets';
import { firstNightFor } from './teaching';

export interface HolderView {
  readonly card: Card;
  readonly rule: readonly Key[];
  /** Their partners, their answers and their news. */
  readonly knows: readonly Secret[];
}

/** What a role is shown before it picks, such as tonight's victim, is of no use later. */
const isWorthKeeping = ({ prompt }: Step): boolean => prompt !== 'pick';

function shownTo(snapshot: GameSnapshot, seat: Seat): Secret[] {
  const step = stepOf(snapshot);
  if (step.prompt === 'whisper') {
    // A group's secret may come with a remark on that night. One player's news is all worth keeping.
    const parts = partsOf(whisperTo(snapshot, seat));
    return secretAt(snapshot) ? parts.slice(0, 1) : parts;
  }
  if (!isWorthKeeping(step) || !awakeAt(snapshot).includes(seat)) return [];
  const secret = secretAt(snapshot);
  // A meeting lists those who are awake, and the card names them already.
  return partsOf(step.prompt === 'meet' ? secret?.also : secret);
}

/** Secrets that say the same of several players become one. */
function gathered(secrets: readonly Secret[]): Secret[] {
  const byWords = new Map<string, Secret>();
  for (const secret of secrets) {
    const words = `${secret.says} ${secret.card?.role.id} ${!!secret.card?.badge}`;
    const seats = new Set([...(byWords.get(words)?.seats ?? []), ...secret.seats]);
    byWords.set(words, { ...secret, seats: [...seats] });
  }
  return [...byWords.values()];
}

/** With a host, a table may like the killers' cards to name their partners. */
const namesKillers = (live: LiveGame): boolean =>
  wayOf(live) === HOSTED &&
  live.progress.habits.namesPartners &&
  !!rulesOf(live.record).passedRound;

export function holderView(live: LiveGame, seat: Seat): HolderView {
  const game = gameAt(live.position);
  const rules = rulesOf(game);
  const steps = visitsOf(live.position).map(({ snapshot }) => snapshot);

  const seen = steps.map(awakeAt).flatMap((awake) => (awake.includes(seat) ? awake : []));
  const isKiller = ownCard(live.position.snapshot, seat).role.side.camp === 'killers';
  const isNamed = wayOf(live) === PASSED_ROUND || (isKiller && namesKillers(live));
  const named = (isNamed && rules.passedRound?.partners(game, seat)?.seats) || [];
  const partners = [...seen, ...named].filter((each) => each !== seat);

  const isOldNews = (each: Seat): boolean =>
    !isAlive(game, each) && game.shown.some((shown) => shown.seat === each);
  const learnt = gathered([
    { says: 'round.partners', emblem: EMBLEMS.moon, seats: partners },
    ...steps.flatMap((step) => shownTo(step, seat))
  ])
    .map((secret) => ({ ...secret, seats: secret.seats.filter((each) => !isOldNews(each)) }))
    .filter(({ seats }) => seats.length > 0);

  const dealt = ownCard(live.position.snapshot, seat);
  const card = { ...dealt, role: rules.secrets.playsAs?.(game, seat) ?? dealt.role };
  // The holder of a badge keeps their own role too, unless that is the plain one.
  const isReplaced = card.badge && card.role.id === rules.plainRole;
  const played = [...(card.badge ? [card.badge.role] : []), ...(isReplaced ? [] : [card.role])];
  return {
    card,
    rule: played.flatMap((role) => ruleOnCard(rules, role, game.options)),
    knows: [...learnt, ...(rules.secrets.known?.(game, seat) ?? [])]
  };
}

/** One player's private look: at news that goes round, or at their card. */
export type LookView = { readonly seat: Seat } & (
  | { readonly kind: 'news'; readonly secret: Secret | null }
  | ({
      readonly kind: 'card';
      /** What the card says if its holder knows nothing. With `null` it has no such part. */
      readonly ifNothing: Key | null;
      /** What to do on the first night. */
      readonly tasks: readonly Key[];
    } & HolderView)
);

/** The card of a role that a host has given. It may still wait for the morning, so it tells only the role. */
export function newCardView(live: LiveGame, seat: Seat): LookView | null {
  const game = gameAt(live.position);
  const role = newRoleOf(live, seat);
  if (!role) return null;
  const rule = [ruleOnCard(rulesOf(game), role, game.options)].flat();
  return { kind: 'card', seat, card: { role }, rule, knows: [], ifNothing: null, tasks: [] };
}

export function lookView(
  live: LiveGame,
  { seat, again }: { seat: Seat; again: boolean }
): LookView {
  const { prompt } = stepIn(live);
  if (!again && prompt === 'whisper')
    return { kind: 'news', seat, secret: whisperTo(live.position.snapshot, seat) };
  const atTheDeal = wayOf(live) === PASSED_ROUND || namesKillers(live) ? 'round.noPartners' : null;
  return {
    kind: 'card',
    seat,
    ...holderView(live, seat),
    ifNothing: again ? 'look.nothingMore' : atTheDeal,
    tasks: prompt === 'deal' ? firstNightFor(live, seat) : []
  };
}
