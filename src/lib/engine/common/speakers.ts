// Who speaks by day, and in what order. None of it is a ruling, so none of it is in the record.
import type { Death, Game, Names, Seat } from '../game';
import { living, seatsOf } from '../table';

interface Talk<N extends Names> {
  /** These deaths come after the day's talk has begun. Every other follows from one of them, or from the night. */
  readonly byDay: readonly N['cause'][];
  /** A last shot's victim dies in the open, and so is not one of the night's dead. */
  readonly lastShot: N['cause'];
  isRevote(game: Game<N>): boolean;
  maySpeak?(game: Game<N>, seat: Seat, day: number): boolean;
}

interface Speakers<N extends Names> {
  /** Lists today's opener, and the rest clockwise. */
  speakers(game: Game<N>): Seat[];
  opener(game: Game<N>): Seat | null;
  /** Lists those whom today's vote removed. A player who may not speak today has no last words. */
  owedLastWords(game: Game<N>): Seat[];
  /** They are in seat order, as the order of death would tell who killed whom. There are none once the day has had a vote or a removal. */
  nightsDead(game: Game<N>): Seat[];
}

export function speakingOrder<N extends Names>({
  byDay,
  lastShot,
  isRevote,
  maySpeak = () => true
}: Talk<N>): Speakers<N> {
  /** Those who had died by the time that a day's talk began. */
  function deadBefore({ deaths }: Game<N>, day: number): readonly Death[] {
    const later = deaths.findIndex(
      ({ round, cause }) => round > day || (round === day && byDay.includes(cause))
    );
    return later < 0 ? deaths : deaths.slice(0, later);
  }

  /** Each day opens with the next player, after yesterday's opener, who could speak that morning. */
  function opensFrom(game: Game<N>): Seat {
    let last = 0;
    for (let day = 1; day <= game.round; day++) {
      const dead = deadBefore(game, day).map(({ seat }) => seat);
      const able = seatsOf(game).filter(
        (seat) => !dead.includes(seat) && maySpeak(game, seat, day)
      );
      last = able.find((seat) => seat > last) ?? able[0] ?? last;
    }
    return last || 1;
  }

  function speakers(game: Game<N>): Seat[] {
    const seats = living(game).filter((seat) => maySpeak(game, seat, game.round));
    const from = opensFrom(game);
    return [...seats.filter((seat) => seat >= from), ...seats.filter((seat) => seat < from)];
  }

  return {
    speakers,
    opener: (game) => speakers(game)[0] ?? null,
    owedLastWords: (game) =>
      game.deaths
        .filter(
          ({ seat, cause, round }) =>
            cause === 'vote' && round === game.round && maySpeak(game, seat, round)
        )
        .map(({ seat }) => seat),
    nightsDead(game) {
      const dead = deadBefore(game, game.round);
      if (isRevote(game) || dead.length < game.deaths.length) return [];
      const tonight = dead.filter(({ round }) => round === game.round);
      const shot = tonight.findIndex(({ cause }) => cause === lastShot);
      return tonight
        .slice(0, shot < 0 ? undefined : shot)
        .map(({ seat }) => seat)
        .sort((a, b) => a - b);
    }
  };
}
