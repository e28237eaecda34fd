import { charactersOf, MAX_NAME_LENGTH, nameKey } from '../record/names';

/** The name itself if nobody has it, and else "Anna (2)". `taken` holds name keys. */
export function freeName(name: string, taken: ReadonlySet<string>): string {
  let free = name;
  for (let number = 2; taken.has(nameKey(free)); number++) {
    const ending = ` (${number})`;
    const start = charactersOf(name).slice(0, MAX_NAME_LENGTH - ending.length);
    free = start.join('').trimEnd() + ending;
  }
  return free;
}
