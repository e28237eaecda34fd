import type { AnyStateNode } from 'xstate';
import { DRAWN } from '../../src/lib/chart/tableCharts';
import type { Line, TextStyle } from '../../src/lib/chart/drawing';
import {
  guardOf,
  namesIn,
  transitionsOf,
  triggerOf,
  type Transition
} from '../../src/lib/simulation/model';

/** Font size and line height, as in diagram.css. */
const TYPE: Readonly<Record<TextStyle, { size: number; leading: number }>> = {
  title: { size: 22, leading: 29 },
  name: { size: 17, leading: 22 },
  about: { size: 13, leading: 17 },
  event: { size: 14, leading: 18 },
  guard: { size: 13, leading: 17 },
  action: { size: 13, leading: 17 }
};

/** Every move has this guard and this action. The legend says so once, in place of each arrow. */
const UNDERSTOOD = ['the rules allow the move', 'apply the move to the rules'];

export type Phrase = Omit<Line, 'y'>;

export interface Block {
  readonly lines: readonly Line[];
  readonly width: number;
  readonly height: number;
}

/** There is no browser to measure with, so these are Noto Sans's widths in ems, rounded up. */
function widthOf(text: string, voice: TextStyle): number {
  const ems = [...text].reduce((sum, letter) => {
    if (/[ ijlI.,:;'[\]]/.test(letter)) return sum + 0.28;
    if (/[frt/]/.test(letter)) return sum + 0.39;
    if (/[mwMW→]/.test(letter)) return sum + 0.93;
    return sum + (/[A-Z]/.test(letter) ? 0.68 : 0.59);
  }, 0);
  const bold = voice === 'title' || voice === 'name' || voice === 'event';
  return Math.ceil(ems * TYPE[voice].size * (bold ? 1.08 : 1));
}

function wrap(phrase: Phrase, width: number): Phrase[] {
  const rows: string[] = [];
  for (const word of phrase.text.split(' ')) {
    const longer = `${rows.at(-1)} ${word}`;
    if (rows.length > 0 && widthOf(longer, phrase.voice) <= width) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return rows.map((text) => ({ ...phrase, text }));
}

/** Sets phrases one under another, from `top` down. */
export function typeset(phrases: readonly Phrase[], width: number, top = 0): Block {
  let bottom = top;
  const lines = phrases
    .flatMap((phrase) => wrap(phrase, width))
    .map((row) => {
      bottom += TYPE[row.voice].leading;
      return { ...row, y: bottom - Math.round(TYPE[row.voice].leading / 4) };
    });
  const widths = lines.map(({ text, voice }) => widthOf(text, voice));
  return { lines, width: Math.max(0, ...widths), height: bottom };
}

const actionsOf = (actions: readonly unknown[], prefix: string): Phrase[] =>
  namesIn(actions)
    .filter((action) => !UNDERSTOOD.includes(action))
    .map((action) => ({ voice: 'action', text: `${prefix}/ ${action}` }));

/**
 * `event [guard] / action`, as statecharts are written. An eventless transition has no event.
 * `alone`: its rivals are folded away, so “otherwise” would say nothing.
 */
export function labelOf(transition: Transition, alone = false): Phrase[] {
  const trigger = triggerOf(transition);
  // A region's guards ask about its own caller, and regions that share a drawing can't say which.
  const guard = guardOf(transition)?.replace(new RegExp(`: ${transition.source.parent?.key}$`), '');
  const rivals = transitionsOf(transition.source).filter((each) => triggerOf(each) === trigger);
  const otherwise = alone
    ? transition.description?.replace(/^./, (first) => first.toLowerCase())
    : 'otherwise';
  const condition = guard && !UNDERSTOOD.includes(guard) ? guard : rivals.length > 1 && otherwise;
  return [
    ...(trigger === 'always' ? [] : [{ voice: 'event', text: trigger } as const]),
    ...(condition ? [{ voice: 'guard', text: `[${condition}]` } as const] : []),
    ...actionsOf(transition.actions, '')
  ];
}

/** A transition that does not leave its state has nowhere to point, so it is written inside. */
export const staysInside = ({ source, target: [target] = [] }: Transition): boolean =>
  !target || source.path.every((key, depth) => target.path[depth] === key);

function written(transition: Transition): Phrase {
  const target = transition.target?.map(({ key }) => `→ ${key}`) ?? [];
  const text = [...labelOf(transition).map((phrase) => phrase.text), ...target].join(' ');
  return { voice: 'guard', text, transition: DRAWN.indexOf(transition) };
}

export const headingOf = (state: AnyStateNode, voice: 'title' | 'name'): Phrase[] => [
  { voice, text: state.key },
  { voice: 'about', text: state.description ?? '' }
];

export const bodyOf = (state: AnyStateNode): Phrase[] => [
  ...actionsOf(state.entry, 'entry '),
  ...actionsOf(state.exit, 'exit '),
  ...transitionsOf(state).filter(staysInside).map(written)
];
