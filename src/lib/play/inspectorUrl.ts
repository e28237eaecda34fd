const STATELY = 'https://stately.ai/inspect';
const THIS_MACHINE = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?(\/|$)/;

/** `?inspect=URL` names another inspector, but only on this machine: a link must not send a game elsewhere. */
export const inspectorUrl = (asked: unknown): string =>
  typeof asked === 'string' && THIS_MACHINE.test(asked) && URL.canParse(asked) ? asked : STATELY;
