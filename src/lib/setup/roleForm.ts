import { ownEmblem } from '../engine/art/emblem';
import { withDefaults, type Options } from '../engine/options';
import type { OwnRole, OwnRoles } from '../engine/capabilities/ownRoles';
import { windowStorage } from '../platform/webStorage';
import { isObject } from '../record/moves';
import { nameKey, tidyName, typedNameProblems } from '../record/names';

export interface RoleForm {
  name: string;
  text: string;
  emblem: string;
  /** Includes answers to questions that are hidden now, so that a wrong tap loses none. */
  answers: Options;
}

const keyFor = (role: OwnRole | undefined): string => `form.${role?.id ?? 'new'}`;

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** What was typed in this window and not saved, or else the role as it is. */
export function openForm({ traits }: OwnRoles, role: OwnRole | undefined): RoleForm {
  const left = windowStorage.get(keyFor(role));
  const isOfThisVersion = isObject(left) && left.of === JSON.stringify(role);
  const from: Readonly<Record<string, unknown>> = isOfThisVersion
    ? left
    : { ...role, answers: role };
  return {
    name: textOf(from.name),
    text: textOf(from.text),
    emblem: ownEmblem(textOf(from.emblem)),
    answers: withDefaults(traits, isObject(from.answers) ? from.answers : {})
  };
}

/** Keeps the typing through a reload. `null` forgets it. */
export const keepForm = (role: OwnRole | undefined, form: RoleForm | null): void =>
  windowStorage.set(keyFor(role), form && { ...form, of: JSON.stringify(role) });

export function roleOfForm(
  game: OwnRoles,
  { name, text, emblem, answers }: RoleForm,
  identity: Pick<OwnRole, 'id' | 'number'>
): OwnRole {
  const asked = game.asked(answers);
  const given = Object.entries(answers).filter(([trait]) => asked.includes(trait));
  return {
    ...identity,
    name: tidyName(name),
    text: tidyName(text),
    emblem,
    ...game.fields(Object.fromEntries(given))
  };
}

/** Two roles of one name would both wake at its call. */
export function nameTrouble(
  name: string,
  others: readonly string[]
): 'name.blank' | 'name.long' | 'own.nameTaken' | null {
  const [problem] = typedNameProblems([name]);
  if (problem) return problem.kind === 'long' ? 'name.long' : 'name.blank';
  return others.map(nameKey).includes(nameKey(tidyName(name))) ? 'own.nameTaken' : null;
}
