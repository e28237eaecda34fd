import { EMBLEMS } from '../../../engine/art/emblem';
import { cardSecret, type Secret } from '../../../engine/cards';
import type { Seat } from '../../../engine/game';
import type { Secrets } from '../../../engine/ruleSet';
import { isAlive, titled, titlesOf } from '../../../engine/table';
import type { Key } from '../../../messages/keys';
import { roleCalled, SIDES } from '../roles/cards';
import { DEFINITIONS, isRole, LIBRARY } from '../roles/library';
import { sparesOf } from '../roles/wildcards/thief';
import { TITLES, type Answer, type Game, type Names, type RoleId } from '../rules/facts';
import { actors, awake } from '../rules/night';
import { cardAt, hasPowers, turnOn } from '../rules/village';
import { word } from '../words';
import { failedShots, picks } from './picks';
import { groupSecret, newsFor, newWolvesSecret, wildChildSecret } from './whispers';

const ownCardSecret = (says: Key, id: RoleId): Secret => {
  const role = roleCalled(id);
  return { says, emblem: role.emblem, seats: [], card: { role } };
};

function answerSecret({ role, seat, saw }: Answer): Secret | null {
  if (saw !== 'wolf' && saw !== 'other') return cardSecret(seat, { role: roleCalled(saw) });
  const says = LIBRARY[role].turn?.answer?.says[saw];
  if (!says) return null;
  return saw === 'wolf'
    ? { says, emblem: SIDES.wolves.emblem, seats: [seat], gesture: 'thumbDown' }
    : { says, emblem: EMBLEMS.no, seats: [seat], gesture: 'thumbUp' };
}

/** A Thief may have to play the new card that same night, so its rule comes with it. */
function newCardSecret(game: Game, id: RoleId): Secret {
  const { ruleOnCard, emblem } = LIBRARY[id];
  const says = ruleOnCard?.(game.options) || word(`does.${id}`);
  return { ...ownCardSecret(word('secret.yourCard'), id), also: { says, emblem, seats: [] } };
}

function toldAfterChoosing(game: Game, role: RoleId): Secret | null {
  const [thief] = role === 'thief' ? (turnOn(game, role)?.by ?? []) : [];
  if (thief) return newCardSecret(game, cardAt(game, thief));
  const answer = game.answers.findLast((each) => each.night === game.round && each.role === role);
  return answer ? answerSecret(answer) : null;
}

function toldBeforeChoosing(game: Game, role: RoleId): Secret | null {
  const [first, second] = role === 'thief' ? sparesOf(game) : [];
  if (first && second)
    return {
      ...ownCardSecret(word('secret.firstSpare'), first),
      also: ownCardSecret(word('secret.secondSpare'), second)
    };
  const { turn, emblem } = LIBRARY[role];
  const told = turn?.toldFirst?.(game);
  return told ? { ...told, emblem } : null;
}

/** Tells a player who wakes to their call why they make no move. */
function whyNoMove(game: Game, role: RoleId): Secret | null {
  if (awake(game, role).length === 0) return null;
  const { turn, emblem } = LIBRARY[role];
  const why =
    actors(game, role).length === 0 ? 'powerless' : turn?.isSpent?.(game) ? 'spent' : 'noChoice';
  return { says: word(`secret.${why}`), emblem, seats: [], gesture: 'shake' };
}

function known(game: Game, seat: Seat): Secret[] {
  const { emblem, onCard } = LIBRARY[cardAt(game, seat)];
  const isLover = titled(game, 'lover').includes(seat);
  return [
    ...(game.turned.includes(seat)
      ? [{ says: word('secret.youAreWolf'), emblem: SIDES.wolves.emblem, seats: [] }]
      : []),
    ...(isLover ? [{ says: word('secret.asLovers'), emblem: TITLES.lover.emblem, seats: [] }] : []),
    ...(onCard?.(game, seat) ?? []).map((told) => ({ ...told, emblem }))
  ];
}

export const lastingTitles = (game: Game, seat: Seat): Names['title'][] => [
  ...titlesOf(game, seat),
  ...(game.turned.includes(seat) ? (['wolf'] as const) : [])
];

function titles(game: Game, seat: Seat): Names['title'][] {
  const lasting = lastingTitles(game, seat);
  if (!isAlive(game, seat)) return lasting;
  const hasLostPowers = !hasPowers(game, seat) && cardAt(game, seat) !== 'villager';
  return [
    ...lasting,
    ...(hasLostPowers ? (['powerless'] as const) : []),
    ...DEFINITIONS.flatMap((role) => role.marks?.(game, seat) ?? [])
  ];
}

export const secrets: Secrets<Names> = {
  at({ game, step: { name, caller } }) {
    if (name === 'newWolves') return newWolvesSecret(game);
    if (name === 'wildChild') return wildChildSecret(game);
    if (!caller) return null;
    if (!isRole(caller)) return groupSecret(game, caller);
    switch (name) {
      case 'meet': {
        const { emblem } = LIBRARY[caller];
        return { says: word('secret.partners'), emblem, seats: awake(game, caller) };
      }
      case 'choose':
        return toldBeforeChoosing(game, caller);
      case 'answer':
        return toldAfterChoosing(game, caller);
      case 'pretend':
        return whyNoMove(game, caller);
      default:
        return null;
    }
  },
  toldTo: ({ game, step }, seat) => (step.name === 'look' ? newsFor(game, seat) : null),
  known,
  titles,
  picks,
  failedShots
};
