import type { Key } from '../messages/keys';
import type { Role } from './cards';
import type { Deck } from './deck';

export type OptionValue = boolean | string | number;
export type Options = Readonly<Record<string, OptionValue>>;

/** An option is a house rule. Set-up, the rule book and the crib draw it from this. */
export type Option = {
  readonly name: Key;
  readonly book: Key;
} & (
  | { readonly kind: 'switch'; readonly default: boolean }
  | {
      readonly kind: 'choice';
      readonly default: string;
      readonly choices: Readonly<Record<string, Key>>;
    }
  | {
      readonly kind: 'number';
      readonly default: number;
      readonly min: number;
      readonly max: number;
    }
);

export type Declared = Readonly<Record<string, Option>>;

type ValueOf<O extends Option> = O extends { choices: infer Choices }
  ? keyof Choices & string
  : O extends { kind: 'number' }
    ? number
    : boolean;
export type OptionsOf<D extends Declared> = { readonly [Id in keyof D]: ValueOf<D[Id]> };

export function fits(option: Option, value: unknown): value is OptionValue {
  switch (option.kind) {
    case 'switch':
      return typeof value === 'boolean';
    case 'choice':
      return typeof value === 'string' && Object.hasOwn(option.choices, value);
    case 'number':
      return Number.isInteger(value) && Number(value) >= option.min && Number(value) <= option.max;
  }
}

export function valuesOf(option: Option): OptionValue[] {
  if (option.kind === 'switch') return [true, false];
  if (option.kind === 'choice') return Object.keys(option.choices);
  return Array.from({ length: option.max - option.min + 1 }, (_, index) => option.min + index);
}

/** Gives the house rules that the cards of this deck turn on. */
export const turnedOnBy = (roles: readonly Role[], deck: Deck): Options =>
  Object.fromEntries(
    roles.flatMap(({ id, turnsOn }) => (turnsOn && deck[id] ? [[turnsOn, true]] : []))
  );

/** Gives every declared option its chosen value if that is valid, and otherwise its default. */
export const withDefaults = (
  declared: Declared,
  chosen: Readonly<Record<string, unknown>> = {}
): Options =>
  Object.fromEntries(
    Object.entries(declared).map(([id, option]) => {
      const value = chosen[id];
      return [id, fits(option, value) ? value : option.default];
    })
  );
