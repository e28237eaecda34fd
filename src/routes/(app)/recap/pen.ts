import paths from 'virtual:emblems';

import type { Emblem } from '$lib/engine/art/emblem';
import { charactersOf } from '$lib/record/names';

interface Type {
  readonly size: number;
  readonly colour: string;
  readonly display?: boolean;
  readonly align?: CanvasTextAlign;
  readonly within?: number;
}

/** Draws on a canvas in the page's own colours and type. A colour is the name of a CSS variable. */
export class Pen {
  readonly #style = getComputedStyle(document.documentElement);

  constructor(private readonly context: CanvasRenderingContext2D) {}

  box(x: number, y: number, width: number, height: number, colour: string): void {
    this.#dip(colour);
    this.context.fillRect(x, y, width, height);
  }

  disc(x: number, y: number, radius: number, colour: string): void {
    this.#dip(colour);
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, Math.PI * 2);
    this.context.fill();
  }

  emblem(of: Emblem, x: number, y: number, size: number, colour: string): void {
    this.#dip(colour);
    this.context.save();
    this.context.translate(x - size / 2, y - size / 2);
    this.context.scale(size / 512, size / 512);
    this.context.fill(new Path2D(paths[of]));
    this.context.restore();
  }

  width(text: string, { size, display }: Type): number {
    const family = this.#style.getPropertyValue(display ? '--display' : '--sans');
    this.context.font = `${display ? 700 : 400} ${size}px ${family}`;
    return this.context.measureText(text).width;
  }

  /** Returns the width of the text as drawn. */
  write(text: string, x: number, y: number, type: Type): number {
    const { context } = this;
    const { colour, align = 'left', within = Infinity } = type;
    this.#dip(colour);
    context.textAlign = align;
    context.textBaseline = 'middle';
    const letters = charactersOf(text);
    while (this.width(text, type) > within && letters.pop()) text = `${letters.join('')}…`;
    context.fillText(text, x, y);
    return this.width(text, type);
  }

  #dip(colour: string): void {
    this.context.fillStyle = this.#style.getPropertyValue(`--${colour}`);
  }
}
