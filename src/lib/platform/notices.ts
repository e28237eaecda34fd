/** The file in which the build lists the licence of everything that it ships. */
export const NOTICES = 'notices.json';

export interface Notice {
  readonly name: string;
  /** The licence's short name. */
  readonly identifier: string;
  readonly text: string;
}
