import { t } from '$lib/messages/index.svelte';
import { dateAndTime, list } from '$lib/messages/phrases';
import type { SavedGame } from '$lib/record/record';
import type { Seat } from '$lib/rules/game';
import { targetsOf, type Tally } from '$lib/rules/moves';
import { ranks } from '$lib/rules/votes';
import type { ComponentProps } from 'svelte';
import type Emblem from '$lib/ui/Emblem.svelte';
import { namesOf } from '$lib/ui/words';
import type { Chapter, Deed, Happening, Story } from '$lib/views/story';

export interface Sentence {
  readonly text: string;
  readonly emblem?: ComponentProps<typeof Emblem>['of'];
}

type Players = Story['players'];

export function withRole(players: Players, seat: Seat): string {
  const { name = '', role } = players[seat - 1] ?? {};
  return role ? t('story.player', { name, role: t(`role.${role}`) }) : name;
}

function voteText(players: Players, tally: Tally): string {
  const order = ranks(tally);
  if (order.length === 0) return t('say.noVotes');
  const counts = order
    .flat()
    .map((seat) => t('story.votes', { name: namesOf(players, [seat]), count: tally[seat] ?? 0 }));
  const tied = (order[0]?.length ?? 0) > 1;
  return [t('story.vote', { tally: counts.join(', ') }), ...(tied ? [t('say.tie')] : [])].join(' ');
}

function deedText(players: Players, { move, by, role }: Deed): string | null {
  const targets = targetsOf(move);
  const values = {
    role: role ? t(`role.${role}`) : '',
    by: namesOf(players, by),
    target: list(targets.map((seat) => withRole(players, seat)))
  };
  switch (move.type) {
    // The death or the title that follows tells of these.
    case 'expel':
    case 'succeed':
      return null;
    case 'nominate':
      return t(move.target ? 'story.named' : 'story.passed', values);
    case 'suspects':
      return t(targets.length > 0 ? 'story.suspects' : 'story.noSuspects', values);
    case 'vote':
      return voteText(players, move.tally);
    case 'publish':
      return t(move.tell ? 'story.told' : 'story.silent');
    case 'showCard':
    case 'signal':
      return t(`story.${move.type}`, { by: withRole(players, move.by) });
    default:
      return t(targets.length > 0 ? `story.${move.type}` : 'story.nobody', values);
  }
}

/** All who named the same player in one first vote are told of together. */
function gatherNominations(happenings: readonly Happening[]): Happening[] {
  const gathered: Happening[] = [];
  let named = new Map<Seat | null, Seat[]>();
  for (const happening of happenings) {
    if (happening.kind !== 'move' || happening.move.type !== 'nominate') {
      named = new Map();
      gathered.push(happening);
      continue;
    }
    const by = named.get(happening.move.target) ?? [];
    if (by.length === 0) gathered.push({ ...happening, by });
    by.push(happening.move.by);
    named.set(happening.move.target, by);
  }
  return gathered;
}

export function sentencesOf(players: Players, { happenings, round }: Chapter): Sentence[] {
  if (happenings.length === 0 && round > 0)
    return [{ text: t('say.news.quiet-night'), emblem: 'moon' }];
  return gatherNominations(happenings).flatMap((happening): Sentence[] => {
    if (happening.kind === 'move') {
      const { foil, role } = happening;
      const text = [deedText(players, happening), foil && t(`story.foil.${foil}`)].filter(Boolean);
      return text.length > 0 ? [{ text: text.join(' '), emblem: role ?? undefined }] : [];
    }
    const target = withRole(players, happening.seat);
    return happening.kind === 'title'
      ? [{ text: t(`story.title.${happening.title}`, { target }), emblem: happening.title }]
      : [
          {
            text: t('story.death', { cause: t(`cause.${happening.cause}`), target }),
            emblem: 'grave'
          }
        ];
  });
}

export const chapterTitle = ({ phase, round }: Chapter): string =>
  round === 0 ? t('phase.introduction') : t(`phase.${phase}`, { round });

export const headline = ({ result }: Story): string =>
  t(result ? `say.wins.${result.side}` : 'history.playing');

export const dateline = ({ rules, players, startedAt }: SavedGame): string =>
  `${t('home.unfinished', { rules: t(`rules.${rules}`), count: players.length })} · ${dateAndTime(startedAt)}`;

export const winnersLine = ({ players, result }: Story): string =>
  result?.winners.length ? t('end.winners', { names: namesOf(players, result.winners) }) : '';

/** The whole recap, to paste into a chat. */
export function asText(record: SavedGame, story: Story): string {
  const { players, chapters } = story;
  const paragraphs = [
    [dateline(record), headline(story), winnersLine(story)],
    [
      t('recap.cast'),
      ...players.map((_, index) => `${index + 1}. ${withRole(players, index + 1)}`)
    ],
    ...chapters.map((chapter) => [
      chapterTitle(chapter),
      ...sentencesOf(players, chapter).map(({ text }) => `• ${text}`)
    ])
  ];
  return `${paragraphs.map((lines) => lines.filter(Boolean).join('\n')).join('\n\n')}\n`;
}
