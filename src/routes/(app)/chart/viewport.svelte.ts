import { fitted, framed, kept, panned, READING_SCALE, zoomed, type View } from '$lib/chart/camera';
import {
  isWithin,
  placed,
  sheetOf,
  type Box,
  type Drawing,
  type Placed,
  type Point
} from '$lib/chart/drawing';

/** The visible part of the chart: which phases are folded, the zoom, and whether it follows the game. */
export class Viewport {
  width: number = $state(0);
  height: number = $state(0);
  /** Whether a finger made the last change of view. Such a change is not animated, or it would lag. */
  byHand: boolean = $state(false);
  /** The scale while following the game, or `null` to fit each phase in turn. */
  #scale: number | null = $state(READING_SCALE);
  /** The phases that were folded or opened by hand. Any other is open only while the game is in it. */
  #chosen: Readonly<Record<string, boolean>> = $state.raw({});
  /** Where the view was left, and the step that it was left at; `null` while it follows the game. */
  #parked: { view: View; step: string } | null = $state.raw(null);

  readonly phases: readonly string[];
  readonly folded: readonly string[];
  readonly sheet: Box;
  readonly view: View;
  readonly #step: string;
  readonly #boxes: Placed[];
  /** The current step's box and the boxes that contain it, innermost first. */
  readonly #nest: Placed[];

  constructor(chart: string, drawing: () => Drawing, step: () => string) {
    this.phases = drawing().charts[chart]?.phases ?? [];
    this.#step = $derived(this.#parked?.step ?? step());
    this.folded = $derived(
      this.phases.filter((phase) => this.#chosen[phase] ?? !isWithin(this.#step, phase))
    );
    this.sheet = $derived(sheetOf(drawing(), chart, this.folded));
    this.#boxes = $derived(placed(drawing(), this.sheet));
    this.#nest = $derived(
      this.#boxes.filter(({ box }) => isWithin(this.#step, box.path)).reverse()
    );
    this.view = $derived(
      this.#parked?.view ?? framed(this.#nest, this.#scale ?? this.#scaleOfPhase(), this)
    );
  }

  get following(): boolean {
    return this.#parked === null;
  }

  get fitsPhase(): boolean {
    return this.following && this.#scale === null;
  }

  follow(on: boolean): void {
    if (!on) return this.#park(this.view, false);
    this.byHand = false;
    this.#parked = null;
    this.#scale = READING_SCALE;
  }

  pan(by: Point, byHand = true): void {
    this.#park(panned(this.view, by), byHand);
  }

  /** Zooming about a point stops following the game. Zooming by a button or a key does not. */
  zoom(factor: number, about?: Point): void {
    const view = zoomed(this.view, factor, about);
    if (about || !this.following) return this.#park(view, about !== undefined);
    this.byHand = false;
    this.#scale = view.scale;
  }

  /** Follows the game, zoomed out to fit its current phase. A second call zooms back in. */
  fitPhase(): void {
    const { fitsPhase } = this;
    this.follow(true);
    if (!fitsPhase) this.#scale = null;
  }

  fitSheet(): void {
    this.#park(fitted({ x: 0, y: 0, ...this.sheet }, this), false);
  }

  /** Folding a phase moves every box, so a parked view shifts to keep that phase's heading in place. */
  toggle(phase: string): void {
    const [x, y] = this.#headingOf(phase);
    this.#chosen = { ...this.#chosen, [phase]: !this.folded.includes(phase) };
    const [newX, newY] = this.#headingOf(phase);
    const { view } = this;
    if (!this.following) this.#park({ ...view, x: view.x + newX - x, y: view.y + newY - y }, true);
  }

  /** Moves the view to a phase that the user has just opened. */
  visit(phase: string): void {
    const found = this.#boxes.find(({ box }) => box.path === phase);
    if (!found || this.folded.includes(phase) || (this.following && isWithin(this.#step, phase)))
      return;
    this.#park(fitted(found, this), false);
  }

  /** A step outside any phase is shown at reading size. A chart that has no phases is fitted whole. */
  #scaleOfPhase(): number {
    const phase =
      this.phases.length > 0
        ? this.#nest.find(({ box }) => this.phases.includes(box.path))
        : this.#nest.at(-1);
    return phase ? fitted(phase, this).scale : READING_SCALE;
  }

  #headingOf(phase: string): Point {
    const { x = 0, y = 0, width = 0 } = this.#boxes.find(({ box }) => box.path === phase) ?? {};
    return [x + width / 2, y];
  }

  #park(view: View, byHand: boolean): void {
    this.byHand = byHand;
    this.#parked = { view: kept(view, this.sheet), step: this.#step };
  }
}
