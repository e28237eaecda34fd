import { wholeDeckOf } from '../engine/capabilities/dealing';
import type { Card, Ending, Title } from '../engine/cards';
import type { Deck } from '../engine/deck';
import type { Game, Seat, Setup } from '../engine/game';
import type { Line } from '../engine/line';
import type { Options } from '../engine/options';
import { shownCard } from '../engine/reports';
import { asBelieved, endingIn } from '../engine/ruleSet';
import { isPrivate, type Phase, type Step } from '../engine/step';
import { isAlive } from '../engine/table';
import { countsWarnings } from '../flow/conduct';
import { hasLeft } from '../flow/leavers';
import { roundAt } from '../flow/round/layout';
import { floorOf, scriptAt, wordedForRound } from '../flow/script';
import { asidesAt } from '../flow/skipping';
import { countAt, namingsAt } from '../flow/votes';
import { sceneOf, type GameSnapshot } from '../machines/game';
import { rulesOf } from '../machines/game/ruleSets';
import type { Key } from '../messages/keys';
import type { LiveGame } from '../record/liveGame';
import type { Mark } from '../record/marks';
import { hasPhone } from '../flow/phones/owners';
import type { Moderator } from '../record/record';
import { ownCard } from './secrets';

export interface SeatView {
  readonly seat: Seat;
  readonly name: string;
  readonly dead: boolean;
  /** The player has left the table, and will be out once the day is open. */
  readonly hasLeft?: true;
  /** The card, if the table has seen it. */
  readonly card: Card | null;
  /** Everyone may know these, such as an office that the player was elected to. */
  readonly titles?: readonly Title[];
  readonly votes: number;
  readonly suspect: boolean;
  /** Whom this player has named, while names are being given round the table. */
  readonly named?: Seat;
  /** The moderator's warnings, where a table counts them. */
  readonly warnings?: number;
  /** How often the player has looked, while the tablet goes round. */
  readonly looks: number;
  readonly secondLooks: number;
  /** The player has linked a phone. It shows only while everyone takes a look. */
  readonly hasPhone?: true;
  /** These two are there only in a game that calls seats by number, or that has fouls. */
  readonly byNumber?: true;
  readonly fouls?: number;
}

/** All that the table may know, listed field by field. Public screens and the tablet's voice get only this. */
export interface TableView extends Pick<Setup, 'customRoles'> {
  readonly rules: string;
  readonly options: Options;
  readonly moderator: Moderator;
  readonly deck: Deck;
  readonly round: number;
  readonly phase: Phase;
  /** The step's name and prompt, with all the steps of a night turn seen from outside as one `turn`. */
  readonly scene: string;
  readonly prompt: Step['prompt'] | 'turn';
  readonly caller: string | null;
  readonly timed: boolean;
  readonly floor: Seat | null;
  readonly seats: readonly SeatView[];
  readonly lines: readonly Line[];
  /** Last night's news, through the day. */
  readonly news: readonly Line[];
  readonly result: { readonly ending: Ending; readonly winners: readonly Seat[] } | null;
  readonly redeals: number;
  readonly marks: readonly Mark[];
}

/** In the rule set's order: the order of the seats would give the deal away. */
export function publicDeck(game: Setup): Deck {
  const rules = rulesOf(game);
  const deck = wholeDeckOf(rules, game);
  return Object.fromEntries(rules.roles.flatMap(({ id }) => (deck[id] ? [[id, deck[id]]] : [])));
}

/** Gives the cards in the players' hands. Only with real cards does the table know that the spare ones are not among them. */
export const heldDeck = (setup: Setup): Deck => publicDeck({ ...setup, spare: undefined });

/** How a seat's player died, for those who ask. */
export function causeAt(game: Game, seat: Seat): Key | undefined {
  const death = game.deaths.find((each) => each.seat === seat);
  const { view, causes } = rulesOf(game);
  return death && ((!game.result && view.cause?.(death.cause)) || causes[death.cause]);
}

const views = new WeakMap<LiveGame, TableView>();

/** The view is cached, because the screens, the moderator and the town screen all ask for it after each tap. */
export function tableView(live: LiveGame): TableView {
  const view = views.get(live) ?? viewOf(live);
  views.set(live, view);
  return view;
}

function viewOf(live: LiveGame): TableView {
  const { record, position, progress } = live;
  const { snapshot } = position;
  const scene = sceneOf(snapshot);
  const { game, step } = scene;
  const rules = rulesOf(game);
  const votes = step.prompt === 'hands' ? countAt(live).votes : rules.view.votes(scene);
  const accused = rules.view.accused?.(scene) ?? [];
  const namings = namingsAt(snapshot);
  const warnings = countsWarnings(live) ? progress.warnings : {};
  const believed = asBelieved(rules, scene);
  const goingRound = step.prompt === 'deal' || step.prompt === 'whisper';
  const ending = step.phase === 'end' && endingIn(rules, game.result?.side);

  const seats = record.players.map(({ name }, index): SeatView => {
    const seat = index + 1;
    const named = namings.find(({ by }) => by === seat)?.target;
    const titles = (rules.view.titles?.(scene, seat) ?? []).flatMap((id) => rules.titles[id] ?? []);

    return {
      seat,
      name,
      dead: !isAlive(believed, seat),
      card:
        step.prompt === 'cards'
          ? ownCard(snapshot, seat)
          : (shownCard(game, seat, rules.view.card) ?? null),
      votes: votes[seat] ?? 0,
      suspect: accused.includes(seat),
      looks: (goingRound && progress.looks[seat]) || 0,
      secondLooks: progress.secondLooks[seat] ?? 0,
      ...(step.phase !== 'end' && hasLeft(live, seat) && { hasLeft: true }),
      ...(goingRound && hasPhone(live, seat) && { hasPhone: true }),
      ...(titles.length > 0 && { titles }),
      ...(named && { named }),
      ...(warnings[seat] && { warnings: warnings[seat] }),
      ...(rules.callsSeatsByNumber && { byNumber: true }),
      ...(rules.fouls && { fouls: rules.fouls.count(believed, seat) })
    };
  });

  return {
    rules: game.rules,
    options: game.options,
    ...(game.customRoles && { customRoles: game.customRoles }),
    moderator: record.moderator,
    deck: publicDeck(game),
    round: rules.view.round?.(scene) ?? game.round,
    phase: step.phase,
    scene: isPrivate(step) ? 'turn' : step.name,
    prompt: isPrivate(step) ? 'turn' : step.prompt,
    caller: step.caller ?? null,
    timed: step.timed ?? false,
    floor: roundAt(live)?.seat ?? floorOf(snapshot, live),
    seats,
    // A night turn shows no aside, because it would disappear when the role chose, and so give that moment away.
    lines: [...(isPrivate(step) ? [] : asidesAt(live)), ...scriptAt(snapshot, live)],
    news: step.phase === 'day' ? wordedForRound(game, rules.view.stories(scene)) : [],
    result: ending ? { ending, winners: game.result?.winners ?? [] } : null,
    redeals: progress.redeals,
    marks: progress.marks
  };
}

/** What is said at once of the last move, outside the script: a card that is held up, or a foul. */
export function heldUpAt(snapshot: GameSnapshot): Line | null {
  const scene = sceneOf(snapshot);
  const rules = rulesOf(scene.game);
  return rules.view.heldUp?.({ ...scene, game: asBelieved(rules, scene) }) ?? null;
}
