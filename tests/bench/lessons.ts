// How long "how to play" lasts in the app's clips, in seconds.
import { readCatalogue } from '../../scripts/vite/messages';
import { LANGUAGES } from '../../src/lib/messages/languages';
import { lessonFor } from '../../src/lib/views/teaching';
import { clipSeconds, LESSON_TABLES } from '../helpers/lessons';
import { sit } from '../unit/liveGames';

const lengthsOf = (fields) => {
  const lines = lessonFor(sit(fields)).flatMap((part) => part.lines);
  return Object.fromEntries(
    Object.keys(LANGUAGES).map((language) => [
      language,
      Math.round(clipSeconds(lines, language, readCatalogue(language)))
    ])
  );
};

console.table(
  Object.fromEntries(
    Object.entries(LESSON_TABLES).map(([name, fields]) => [name, lengthsOf(fields)])
  )
);
