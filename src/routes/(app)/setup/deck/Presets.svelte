<script lang="ts">
  import { draft, optionsOfDraft } from '$lib/setup/draft.svelte';
  import { presetInUse, usePreset } from '$lib/setup/presets';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import type { OfferedPreset } from '$lib/engine/capabilities/presets';
  import { optionText } from '$lib/messages/text/words';

  let { presets }: { presets: readonly OfferedPreset[] } = $props();

  const id = $props.id();
  const inUse = $derived(presetInUse(draft));
  const options = $derived(optionsOfDraft(draft));
  /** The preset's rules that the table has replaced with its own. */
  const overruled = $derived(
    Object.entries(rulesOf(draft).options).filter(
      ([rule]) => inUse && rule in inUse.options && inUse.options[rule] !== options[rule]
    )
  );
</script>

<h3 class="eyebrow" {id}>{t('deck.presets')}</h3>
<div role="group" aria-labelledby={id}>
  {#each presets as preset (preset.id)}
    <button class="button" aria-pressed={inUse?.id === preset.id} onclick={() => usePreset(preset)}>
      {t(preset.name)}
    </button>
  {/each}
</div>
{#each overruled as [rule, option] (rule)}
  <p class="hint">
    {t('deck.ownRuleStays', { rule: t(option.name), value: optionText(option, options[rule]) })}
  </p>
{/each}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  button {
    flex: 1 1 0;
    min-width: min-content;
    padding: 0.1rem 0.5rem;
    border-color: var(--line);
    font-size: 0.95rem;
  }
  p {
    font-size: 0.85rem;
  }
</style>
