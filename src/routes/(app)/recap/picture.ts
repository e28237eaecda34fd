import { t } from '$lib/messages/index.svelte';
import type { SavedGame } from '$lib/record/record';
import { EMBLEMS } from '$lib/engine/emblem';
import type { Seat } from '$lib/engine/game';
import type { Story } from '$lib/views/story';
import { lifeOf, type Moment } from '$lib/views/timeline';
import { Pen } from './pen';
import { dateline, headline } from './telling';

// In CSS pixels. The canvas has twice as many, to stay sharp.
const SHARPNESS = 2;
const MARGIN = 24;
const HEAD = 124;
const ROW = 34;
const FOOT = 56;
const LEFT = 360;
const RIGHT = 230;
const COLUMNS = { least: 540, each: 32 };

const SMALL = { size: 14, colour: 'muted' };
const NOTHING: Moment = { picked: false, saved: false, votes: 0, died: false };

function drawMoment(pen: Pen, { picked, saved, votes, died }: Moment, x: number, y: number): void {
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

function drawPlayer(pen: Pen, story: Story, seat: Seat, column: number, end: number): void {
  const { name = '', role } = story.players[seat - 1] ?? {};
  const colour = role?.side.camp ?? 'muted';
  const y = HEAD + (seat - 0.5) * ROW;
  pen.write(String(seat), MARGIN + 16, y, { ...SMALL, colour: 'gold', align: 'right' });
  pen.write(name, MARGIN + 26, y, { size: 16, colour: 'text', within: 170 });
  pen.emblem(role?.emblem ?? EMBLEMS.unknown, LEFT - 122, y, 20, colour);
  if (role) pen.write(t(role.name), LEFT - 106, y, { ...SMALL, colour, within: 100 });

  const life = lifeOf(story, seat);
  const lived = life.length - (life.at(-1)?.died ? 0.5 : 0);
  pen.box(LEFT, y - 2, lived * column, 4, colour);
  life.forEach((moment, index) => drawMoment(pen, moment, LEFT + (index + 0.5) * column, y));

  const death = story.deaths.find((each) => each.seat === seat);
  const fate = t(death?.says ?? 'recap.alive');
  if (story.result?.winners.includes(seat)) pen.emblem(EMBLEMS.laurels, end + 22, y, 22, 'gold');
  pen.write(fate, end + 42, y, { ...SMALL, colour: death ? 'muted' : 'text', within: RIGHT - 54 });
}

function drawLegend(pen: Pen, y: number): void {
  const marks = [
    [t('recap.mark.aimed'), { picked: true }],
    [t('recap.mark.saved'), { saved: true }],
    [t('recap.mark.votes'), { votes: 3 }],
    [t('seat.dead'), { died: true }]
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
export function drawTimeline(canvas: HTMLCanvasElement, record: SavedGame, story: Story): void {
  const { chapters, players, result } = story;
  const across = Math.max(COLUMNS.least, chapters.length * COLUMNS.each);
  const column = across / Math.max(1, chapters.length);
  const [width, height] = [LEFT + across + RIGHT, HEAD + players.length * ROW + FOOT];
  [canvas.width, canvas.height] = [width * SHARPNESS, height * SHARPNESS];
  // Any smaller and its type can't be read, so it scrolls instead.
  canvas.style.minWidth = `${(width / 16) * 0.68}rem`;
  const context = canvas.getContext('2d');
  if (!context) return;
  context.scale(SHARPNESS, SHARPNESS);
  const pen = new Pen(context);

  pen.box(0, 0, width, height, 'panel');
  const colour = result?.ending.camp ?? 'text';
  pen.write(headline(story), MARGIN, 40, { size: 40, colour, display: true });
  pen.write(dateline(record), MARGIN, 76, { size: 16, colour: 'muted' });
  for (const [index, { phase, round }] of chapters.entries()) {
    const x = LEFT + index * column;
    if (phase === 'night') pen.box(x, HEAD - 28, column, players.length * ROW + 28, 'ink');
    const label = t(`recap.${phase}`, { round });
    pen.write(label, x + column / 2, HEAD - 12, { ...SMALL, align: 'center' });
  }
  players.forEach((_, index) => drawPlayer(pen, story, index + 1, column, LEFT + across));
  drawLegend(pen, height - FOOT / 2);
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
