<script lang="ts">
  import { usePreset } from '$lib/setup/deck';
  import { draft, presetOfDraft, type Draft } from '$lib/setup/draft.svelte';
  import { t } from '$lib/messages/index.svelte';
  import type { Preset } from '$lib/engine/presets';

  let { presets }: { presets: readonly Preset[] } = $props();

  /** What the table had made for itself, since one tap on a preset replaces it. */
  let former: Partial<Draft> | null = $state.raw(null);

  function choose(preset: Preset): void {
    const { deck, customRoles, options, preset: id } = $state.snapshot(draft);
    const ours = presetOfDraft(draft)?.options ?? {};
    usePreset(preset);
    const lostARule = Object.entries(options).some(
      ([rule, value]) => !(rule in ours || rule in preset.options) && value !== draft.options[rule]
    );
    if (deck || lostARule) former = { deck, customRoles, options, preset: id };
  }

  function restore(): void {
    Object.assign(draft, former);
    former = null;
  }
</script>

<div role="group" aria-label={t('deck.presets')}>
  {#each presets as preset (preset.id)}
    <button
      class="button"
      aria-pressed={!draft.deck && presetOfDraft(draft)?.id === preset.id}
      onclick={() => choose(preset)}
    >
      {t(preset.name)}
    </button>
  {/each}
  {#if former && !draft.deck}
    <button class="button quiet" onclick={restore}>{t('deck.restore')}</button>
  {/if}
</div>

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
  .quiet {
    flex-basis: 100%;
    color: var(--gold);
  }
</style>
