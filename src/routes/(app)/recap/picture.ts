import { t } from '$lib/messages/index.svelte';
import type { SavedGame } from '$lib/record/record';
import { EMBLEMS } from '$lib/engine/art/emblem';
import type { Seat } from '$lib/engine/game';
import type { Chapter, Story } from '$lib/views/story';
import { abridged, lifeOf, type Moment } from '$lib/views/timeline';
import { Pen } from './pen';
import { dateline, headline, rolesText } from '$lib/messages/text/storyText';

// Sizes here are in CSS pixels. The canvas has twice as many, to stay sharp.
const SHARPNESS = 2;
const MARGIN = 24;
const HEAD = 124;
const ROW = 34;
const FOOT = 56;
const ROLE = 254;
const COLUMNS = { least: 540, each: 32 };
/** More would make a canvas that a tablet refuses to draw. */
const MOST_COLUMNS = 60;

const SMALL = { size: 14, colour: 'muted' };
const NOTHING: Moment = { picked: false, saved: false, votes: 0, died: false, cameBack: false };

function drawMoment(
  pen: Pen,
  { picked, saved, votes, died, cameBack }: Moment,
  x: number,
  y: number
): void {
  if (cameBack) {
    // A death in the same night or day is drawn in the middle, and this stands beside it.
    const at = died ? x - 22 : x;
    pen.disc(at, y, 14, 'text');
    pen.emblem(EMBLEMS.back, at, y, 19, 'ink');
    if (!died) return;
  }
  if (died || saved) {
    pen.disc(x, y, 14, died ? 'blood' : 'gold');
    pen.emblem(died ? EMBLEMS.grave : EMBLEMS.shield, x, y, 19, died ? 'text' : 'ink');
  } else if (votes > 0) {
    pen.box(x - 12, y - 10, 24, 20, 'line');
    pen.write(String(votes), x, y + 1, { size: 14, colour: 'text', align: 'center' });
  } else if (picked) {
    [10, 8, 4].forEach((radius, ring) => pen.disc(x, y, radius, ring === 1 ? 'ink' : 'text'));
  }
}

/** Where the nights and days begin and end, and the width of each. */
type Grid = Readonly<Record<'left' | 'end' | 'column', number>>;

const fateOf = ({ deaths }: Story, seat: Seat): string =>
  t(deaths.find((death) => death.seat === seat)?.says ?? 'recap.alive');

function drawPlayer(pen: Pen, story: Story, seat: Seat, { left, end, column }: Grid): void {
  const player = story.players[seat - 1];
  const role = player?.newRole ?? player?.role;
  const side = player?.newSide ?? role?.side;
  const colour = side?.colour ?? side?.camp ?? 'muted';
  const y = HEAD + (seat - 0.5) * ROW;
  pen.write(String(seat), MARGIN + 16, y, { ...SMALL, colour: 'gold', align: 'right' });
  pen.write(player?.name ?? '', MARGIN + 26, y, { size: 16, colour: 'text', within: 170 });
  pen.emblem(role?.emblem ?? EMBLEMS.unknown, ROLE - 16, y, 20, colour);
  pen.write(rolesText(player), ROLE, y, { ...SMALL, colour });

  const life = lifeOf(story, seat);
  for (const [index, { wasIn, isIn }] of life.entries()) {
    const from = Math.round(left + (index + (wasIn ? 0 : 0.5)) * column);
    const to = Math.round(left + (index + (isIn ? 1 : 0.5)) * column);
    pen.box(from, y - 2, to - from, 4, colour);
  }
  life.forEach((moment, index) => drawMoment(pen, moment, left + (index + 0.5) * column, y));

  const death = story.deaths.find((each) => each.seat === seat);
  if (story.result?.winners.includes(seat)) pen.emblem(EMBLEMS.laurels, end + 22, y, 22, 'gold');
  pen.write(fateOf(story, seat), end + 42, y, { ...SMALL, colour: death ? 'muted' : 'text' });
}

function drawLegend(pen: Pen, { chapters }: Story, y: number): void {
  const hasReturn = chapters.some(({ happenings }) =>
    happenings.some(({ kind }) => kind === 'back')
  );
  const marks = [
    [t('recap.mark.aimed'), { picked: true }],
    [t('recap.mark.saved'), { saved: true }],
    [t('recap.mark.votes'), { votes: 3 }],
    [t('seat.dead'), { died: true }],
    ...(hasReturn ? ([[t('recap.mark.back'), { cameBack: true }]] as const) : [])
  ] as const;
  let x = MARGIN + 14;
  for (const [label, mark] of marks) {
    drawMoment(pen, { ...NOTHING, ...mark }, x, y);
    x += pen.write(label, x + 22, y, SMALL) + 60;
  }
  pen.emblem(EMBLEMS.laurels, x, y, 22, 'gold');
  pen.write(t('seat.winner'), x + 20, y, SMALL);
}

/** Draws the players against the nights and days. The same picture is shown and shared. */
export function drawTimeline(canvas: HTMLCanvasElement, record: SavedGame, whole: Story): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const pen = new Pen(context);
  const story = abridged(whole, MOST_COLUMNS);
  const { chapters, players, result } = story;
  const [shown, total] = [chapters.length, whole.chapters.length];

  const widest = (texts: string[]): number =>
    Math.ceil(Math.max(...texts.map((text) => pen.width(text, SMALL))));
  const left = ROLE + widest(players.map((player) => rolesText(player))) + 14;
  const label = ({ phase, round }: Chapter): string => t(`recap.${phase}`, { round });
  const each = Math.max(COLUMNS.each, widest(chapters.map(label)) + 6);
  const across = Math.max(COLUMNS.least, shown * each);
  const grid = { left, end: left + across, column: across / Math.max(1, shown) };
  const width = grid.end + 42 + widest(players.map((_, at) => fateOf(story, at + 1))) + MARGIN;
  const height = HEAD + players.length * ROW + FOOT;
  [canvas.width, canvas.height] = [width * SHARPNESS, height * SHARPNESS];
  // Below this width the text can't be read, so the picture scrolls instead.
  canvas.style.minWidth = `${(width / 16) * 0.68}rem`;
  context.scale(SHARPNESS, SHARPNESS);

  pen.box(0, 0, width, height, 'panel');
  const colour = result?.ending.colour ?? result?.ending.camp ?? 'text';
  pen.write(headline(story), MARGIN, 40, { size: 40, colour, display: true });
  const note = shown < total ? ` · ${t('recap.abridged', { shown, total })}` : '';
  pen.write(dateline(record) + note, MARGIN, 76, { size: 16, colour: 'muted' });
  for (const [index, chapter] of chapters.entries()) {
    const { column } = grid;
    const x = left + index * column;
    if (chapter.phase === 'night') pen.box(x, HEAD - 28, column, players.length * ROW + 28, 'ink');
    pen.write(label(chapter), x + column / 2, HEAD - 12, { ...SMALL, align: 'center' });
  }
  players.forEach((_, index) => drawPlayer(pen, story, index + 1, grid));
  drawLegend(pen, story, height - FOOT / 2);
}

/** A canvas never fetches a font itself, and would draw a name's letters in whatever is at hand. */
export function loadType({ players }: Story): Promise<unknown> {
  const style = getComputedStyle(document.documentElement);
  const sample = [t('say.wins.town'), t('date.months'), ...players.map(({ name }) => name)].join();
  return Promise.allSettled([
    document.fonts.load(`400 1em ${style.getPropertyValue('--sans')}`, sample),
    document.fonts.load(`700 1em ${style.getPropertyValue('--display')}`, sample)
  ]);
}
