// Presets and house rules. A rule that the table chose itself stays, whichever preset is tapped.
import type { Options } from '../engine/options';
import type { Preset } from '../engine/capabilities/presets';
import {
  adoptGame,
  draft,
  optionsOfDraft,
  presetOfDraft,
  usualOptionsOf,
  type Draft
} from './draft.svelte';
import { replaceChoices } from './wayBack.svelte';

const optionsOfPreset = (table: Draft, preset = presetOfDraft(table)): Options => ({
  ...usualOptionsOf(table),
  ...preset?.options
});

/** The rules that were set by hand, and any that is neither the usual one nor the preset's, as after a rematch. */
function ownOptions(table: Draft): Options {
  const [usual, ofPreset] = [usualOptionsOf(table), optionsOfPreset(table)];
  return Object.fromEntries(
    Object.entries(optionsOfDraft(table)).filter(
      ([rule, value]) =>
        table.rulesSetByHand.includes(rule) || (value !== usual[rule] && value !== ofPreset[rule])
    )
  );
}

/** The preset whose deck and rules the table has, apart from rules of its own. */
export function presetInUse(table: Draft): Preset | undefined {
  const expected = { ...optionsOfPreset(table), ...ownOptions(table) };
  const hasItsRules = Object.entries(optionsOfDraft(table)).every(
    ([rule, value]) => value === expected[rule]
  );
  return !table.deck && hasItsRules ? presetOfDraft(table) : undefined;
}

export function usePreset(preset: Preset): void {
  const own = ownOptions(draft);
  replaceChoices(() => {
    adoptGame();
    Object.assign(draft, {
      preset: preset.id,
      deck: null,
      customRoles: [],
      options: { ...draft.options, ...optionsOfPreset(draft, preset), ...own },
      rulesSetByHand: Object.keys(own)
    });
  }, !presetInUse(draft));
}

/** A rule that is put back as the preset has it is no longer the table's own. */
export function setRule(rule: string, value: Options[string]): void {
  adoptGame();
  const others = draft.rulesSetByHand.filter((each) => each !== rule);
  draft.rulesSetByHand = value === optionsOfPreset(draft)[rule] ? others : [...others, rule];
  draft.options = { ...draft.options, [rule]: value };
}

export const useUsualRules = (): void =>
  replaceChoices(() => {
    adoptGame();
    draft.options = { ...draft.options, ...usualOptionsOf(draft) };
    draft.rulesSetByHand = [];
  });
