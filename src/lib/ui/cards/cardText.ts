import { t } from '$lib/messages/index.svelte';
import { VERBATIM, type Text } from '$lib/messages/keys';
import { charactersOf, shownText } from '$lib/record/names';
import { isolated } from '../../messages/text/words';

/** Cuts a user's text to a card's length, ends it with a full stop, and isolates right-to-left writing. */
const ownWords = (text: string): string =>
  isolated(shownText(text).replace(/[\p{L}\p{N}]$/u, '$&.'));

export const roleText = (text: Text): string =>
  [text]
    .flat()
    .map((part) => (part[0] === VERBATIM ? ownWords(t(part)) : t(part)))
    .join(' ');

/** This many characters fit under a small picture. */
const ROOMY = 250;

/** How much to shrink each part, so that every card is the same size: a larger one would tell its role. */
export function cardScale(name: string, text: string): string {
  const letters = charactersOf(name).length;
  const { length } = charactersOf(text);
  return [
    `--name: ${letters <= 12 ? 1 : letters <= 16 ? 0.78 : 0.56}`,
    `--words: ${Math.min(1, Math.sqrt(ROOMY / length)).toFixed(2)}`
  ].join(';');
}
