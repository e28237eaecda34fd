import { t } from '$lib/messages/index.svelte';
import { dateAndTime, list } from '$lib/messages/phrases';
import type { SavedGame } from '$lib/record/record';
import type { Seat } from '$lib/engine/game';
import { pickedField, targetsOf, type Tally } from '$lib/engine/moves';
import { noneVotedOut } from '$lib/engine/reports';
import { ranks, type Verdict } from '$lib/engine/votes';
import { EMBLEMS, type Emblem } from '$lib/engine/art/emblem';
import { gameName } from '$lib/messages/keys';
import { caption, nameAt, namesOf, roleName } from './words';
import type { Chapter, Happening, Hunches, Played, Story } from '$lib/views/story';

export interface StorySentence {
  readonly text: string;
  readonly emblem?: Emblem;
  /** The part of the text that names whom a move picked. */
  readonly picked?: string;
}

type Players = Story['players'];

/** A player's card, and the role or side that they ended with if it was another. */
export function rolesText({ role, newRole, newSide }: Partial<Players[number]> = {}): string {
  if (!role) return '';
  const later = [newRole && roleName(newRole), newSide && t(newSide.name)].flatMap(
    (name) => name ?? []
  );
  return later.reduce((dealt, name) => t('story.roles', { dealt, role: name }), roleName(role));
}

export function withRole(players: Players, seat: Seat): string {
  const role = rolesText(players[seat - 1]);
  const name = nameAt(players, seat);
  return role ? t('story.player', { name, role }) : name;
}

/** A sentence names each player with the role that they had at the time. */
const playersAt = (cast: Players, { newRoles }: Happening): Players =>
  cast.map(({ name, byNumber, role }, index) => ({
    name,
    byNumber,
    role: newRoles?.get(index + 1) ?? role
  }));

function voteText(players: Players, tally: Tally, verdict: Verdict | null): string {
  const order = ranks(tally);
  if (order.length === 0) return t('say.noVotes');
  const counts = order
    .flat()
    .map((seat) => t('story.votes', { name: namesOf(players, [seat]), count: tally[seat] ?? 0 }));
  const why =
    verdict?.out.length === 0 && !verdict.undecided
      ? [t(verdict.again ? 'story.revote' : noneVotedOut(tally).say)]
      : [];
  return [t('story.vote', { tally: counts.join(', ') }), ...why].join(' ');
}

const pickedBy = (players: Players, { move, declared }: Played): string =>
  list(targetsOf(move, declared).map((seat) => withRole(players, seat)));

function moveText(players: Players, played: Played): string | null {
  const { move, declared, by, role, votes, verdict } = played;
  if (votes) return voteText(players, votes, verdict);
  const targets = targetsOf(move, declared);
  const namesPlayers = !!pickedField(declared) || 'seats' in move;
  const isNone = namesPlayers ? targets.length === 0 : Object.values(move).includes(false);
  const told =
    played.told ?? (isNone ? (declared.toldOfNone ?? (role && 'story.nobody')) : declared.told);
  if (!told) return null;
  return t(told, {
    role: role ? roleName(role) : '',
    hands: move.hands ?? 0,
    by: declared.conduct ? list(by.map((seat) => withRole(players, seat))) : namesOf(players, by),
    target: pickedBy(players, played)
  });
}

/** Lists the suspected players, starting with the one whom most players named. */
function hunchesText(players: Players, { asked, hunches }: Hunches): string {
  const backers = (seat: Seat): Seat[] =>
    hunches.filter((each) => each.seat === seat).map(({ by }) => by);
  const named = [...new Set(hunches.map(({ seat }) => seat))]
    .sort((a, b) => backers(b).length - backers(a).length)
    .map((seat) =>
      t('story.hunch.by', { target: withRole(players, seat), by: namesOf(players, backers(seat)) })
    );
  return t(`story.hunch.${asked}`, { hunches: named.join('; ') });
}

/** Joins the nominations of one player in one round of the table into a single happening. */
function gatherNominations(happenings: readonly Happening[]): Happening[] {
  const gathered: Happening[] = [];
  let named = new Map<Seat | null, Seat[]>();
  for (const happening of happenings) {
    const { by: voter, target } = happening.kind === 'move' ? happening.move : {};
    if (happening.kind !== 'move' || !voter || target === undefined) {
      named = new Map();
      gathered.push(happening);
      continue;
    }
    const by = named.get(target) ?? [];
    if (by.length === 0) gathered.push({ ...happening, by });
    by.push(voter);
    named.set(target, by);
  }
  return gathered;
}

export function chapterSentences(cast: Players, { happenings, round }: Chapter): StorySentence[] {
  if (happenings.length === 0 && round > 0)
    return [{ text: t('say.news.quiet-night'), emblem: EMBLEMS.moon }];
  return gatherNominations(happenings).flatMap((happening): StorySentence[] => {
    const players = playersAt(cast, happening);
    if (happening.kind === 'move') {
      const { foil, forfeits, role } = happening;
      const text = [
        moveText(players, happening),
        foil && t(foil.says),
        forfeits && t('story.forfeit')
      ].filter(Boolean);
      const picked = happening.move.tally ? '' : pickedBy(players, happening);
      return text.length > 0 ? [{ text: text.join(' '), emblem: role?.emblem, picked }] : [];
    }
    if (happening.kind === 'news') {
      const { line } = happening;
      return [{ text: caption(line, players), emblem: line.card?.role.emblem }];
    }
    if (happening.kind === 'hunches')
      return [{ text: hunchesText(players, happening), emblem: EMBLEMS.unknown }];
    const target = withRole(players, happening.seat);
    if (happening.kind === 'back')
      return [{ text: t('story.back', { target }), emblem: EMBLEMS.back }];
    if (happening.kind === 'role') {
      const { role } = happening;
      return [{ text: t('story.newRole', { target, role: roleName(role) }), emblem: role.emblem }];
    }
    return happening.kind === 'title'
      ? [
          {
            text: t(happening.title.told ?? happening.title.name, { target }),
            emblem: happening.title.emblem
          }
        ]
      : [
          {
            text: t('story.death', { cause: t(happening.says), target }),
            emblem: EMBLEMS.grave
          }
        ];
  });
}

export const chapterTitle = ({ phase, round }: Chapter): string =>
  round === 0 ? t('phase.introduction') : t(`phase.${phase}`, { round });

export const headline = ({ result }: Story): string => t(result?.ending.says ?? 'history.playing');

export const dateline = ({ rules, players, startedAt }: SavedGame): string =>
  `${t('home.unfinished', { rules: t(gameName(rules)), count: players.length })} · ${dateAndTime(startedAt)}`;

export const winnersLine = ({ players, result }: Story): string =>
  result?.winners.length ? t('end.winners', { names: namesOf(players, result.winners) }) : '';

/** The whole recap, to paste into a chat. */
export function recapText(record: SavedGame, story: Story): string {
  const { players, chapters } = story;
  const paragraphs = [
    [dateline(record), headline(story), winnersLine(story)],
    [
      t('recap.cast'),
      ...players.map(
        ({ byNumber }, index) => (byNumber ? '' : `${index + 1}. `) + withRole(players, index + 1)
      )
    ],
    ...chapters.map((chapter) => [
      chapterTitle(chapter),
      ...chapterSentences(players, chapter).map(({ text }) => `• ${text}`)
    ])
  ];
  return `${paragraphs.map((lines) => lines.filter(Boolean).join('\n')).join('\n\n')}\n`;
}
