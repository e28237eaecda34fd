import type { Secret } from '../engine/cards';

/** Lists a secret, and each one that is shown with it. */
export const partsOf = (secret: Secret | null | undefined): Secret[] =>
  secret ? [secret, ...partsOf(secret.also)] : [];
