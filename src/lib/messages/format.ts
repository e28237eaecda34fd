export type Values = Readonly<Record<string, string | number>>;

/** A sentence, or its plural forms, chosen by the value `count`. */
export type Message = string | Readonly<Partial<Record<Intl.LDMLPluralRule, string>>>;

const plurals: Record<string, Intl.PluralRules> = {};
const pluralsOf = (language: string): Intl.PluralRules =>
  (plurals[language] ??= new Intl.PluralRules(language));

/** Fills in a message in one pass, so that a name like `{seat}` stays as it was typed. */
export function format(message: Message, values: Values, language: string): string {
  const text =
    typeof message === 'string'
      ? message
      : (message[pluralsOf(language).select(Number(values.count))] ?? message.other ?? '');
  return text.replace(/\{(\w+)\}/g, (gap, name: string) => String(values[name] ?? gap));
}
