import { stepOf } from '../machines/game';
import { isPrivate, PHASE_OF, type Phase, type StepName } from '../machines/step';
import type { Mark } from '../record/progress';
import type { Moderator } from '../record/record';
import type { LiveGame } from '../record/liveGame';
import { rulesOf } from '../rules';
import { deckOf, type Deck } from '../rules/deck';
import type { Caller, Card, Death, Game, Options, Result, RulesId, Seat } from '../rules/game';
import type { Tally } from '../rules/moves';
import { cardOf, isFullyDealt } from '../rules/table';
import { firstVoteTally, withLastSuspect } from '../rules/votes';
import type { Line } from './line';
import { shownCard, stories } from './reports';
import { floorOf, scriptAt } from './script';

export interface SeatView {
  readonly seat: Seat;
  readonly name: string;
  readonly death: Death | null;
  /** The card, if the table has seen it. */
  readonly card: Card | null;
  readonly votes: number;
  readonly suspect: boolean;
  /** Looks taken while the tablet goes round. */
  readonly looks: number;
  readonly secondLooks: number;
}

/** All that the table may know, listed field by field. Public screens and the narrator get only this. */
export interface TableView {
  readonly rules: RulesId;
  readonly options: Options;
  readonly moderator: Moderator;
  readonly deck: Deck;
  readonly round: number;
  readonly phase: Phase;
  /** The step, with all the steps of a night turn seen from outside as one `turn`. */
  readonly scene: StepName | 'turn';
  readonly caller: Caller | null;
  readonly timed: boolean;
  readonly floor: Seat | null;
  readonly seats: readonly SeatView[];
  readonly lines: readonly Line[];
  /** Last night's news, through the day. */
  readonly news: readonly Line[];
  readonly result: Result | null;
  readonly redeals: number;
  readonly marks: readonly Mark[];
}

/** In the rule set's order: the order of the seats would give the deal away. */
function publicDeck(game: Game): Deck {
  const rules = rulesOf(game);
  const deck = isFullyDealt(game) ? deckOf(game.roles) : rules.deckFor(game.roles.length);
  return Object.fromEntries(
    rules.roles.flatMap((role) => (deck[role] ? [[role, deck[role]]] : []))
  );
}

function votesAt(name: StepName, game: Game, hands: Tally): Tally {
  if (name === 'firstVote' || name === 'defence') return firstVoteTally(game);
  if (name === 'vote') return withLastSuspect(game, hands);
  return (name === 'outcome' && game.tally) || {};
}

export function tableView(live: LiveGame): TableView {
  const { record, position, progress } = live;
  const { snapshot } = position;
  const { game } = snapshot.context;
  const step = stepOf(snapshot);
  const phase = PHASE_OF[step.name];
  const votes = votesAt(step.name, game, progress.hands);

  const seats = record.players.map(({ name }, index): SeatView => {
    const seat = index + 1;
    return {
      seat,
      name,
      death: game.deaths.find((death) => death.seat === seat) ?? null,
      card: step.name === 'cards' ? cardOf(game, seat) : (shownCard(game, seat) ?? null),
      votes: votes[seat] ?? 0,
      suspect: (step.name === 'defence' || step.name === 'vote') && game.suspects.includes(seat),
      looks: progress.looks[seat] ?? 0,
      secondLooks: progress.secondLooks[seat] ?? 0
    };
  });

  return {
    rules: game.rules,
    options: game.options,
    moderator: record.moderator,
    deck: publicDeck(game),
    round: game.round,
    phase,
    scene: isPrivate(step) ? 'turn' : step.name,
    caller: step.caller ?? null,
    timed: step.timed ?? false,
    floor: floorOf(snapshot, live),
    seats,
    lines: scriptAt(snapshot, live),
    news: phase === 'day' ? stories(snapshot.context) : [],
    result: phase === 'end' ? game.result : null,
    redeals: progress.redeals,
    marks: progress.marks
  };
}
