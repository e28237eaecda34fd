/** What is lit on the chart. */
export interface Lights {
  /** The paths of the active states. */
  readonly active: ReadonlySet<string>;
  /** The paths of the states that the last event went through without stopping. */
  readonly passed: ReadonlySet<string>;
  /** The transitions that it took, as indexes into `DRAWN`. */
  readonly taken: ReadonlySet<number>;
}

export const UNLIT: Lights = { active: new Set(), passed: new Set(), taken: new Set() };
