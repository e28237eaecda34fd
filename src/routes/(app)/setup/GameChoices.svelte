<script lang="ts">
  import {
    draft,
    mayUseRealCards,
    moderatorOfDraft,
    optionsOfDraft
  } from '$lib/setup/draft.svelte';
  import { fitSeats } from '$lib/setup/seating';
  import { t } from '$lib/messages/index.svelte';
  import { RULE_SETS, rulesOf } from '$lib/machines/ruleSets';

  import Segments from '$lib/ui/Segments.svelte';
  import OptionField from '$lib/ui/OptionField.svelte';
  import NightWay from './NightWay.svelte';

  const options = $derived(optionsOfDraft(draft));

  function choose(rules: string): void {
    draft.rules = rules;
    fitSeats();
  }
</script>

<section class="panel stack">
  <Segments
    legend={t('setup.rules')}
    values={RULE_SETS.map(({ id }) => id)}
    label={(id) => t(rulesOf({ rules: id }).shortName)}
    bind:value={() => draft.rules, choose}
  />
  {#if rulesOf(draft).judging}<p class="hint">{t('setup.judged')}</p>{:else}
    <Segments
      legend={t('setup.moderator')}
      values={['host', 'tablet'] as const}
      label={(who) => t(`setup.moderator.${who}`)}
      bind:value={draft.moderator}
    />
  {/if}
  {#if mayUseRealCards(draft)}
    <Segments
      legend={t('setup.deal')}
      values={['tablet', 'cards'] as const}
      label={(how) => t(`setup.deal.${how}`)}
      bind:value={draft.deal}
    />
  {/if}
  {#if moderatorOfDraft(draft) === 'tablet'}
    <NightWay />
  {/if}
  <div role="group" aria-label={t('setup.houseRules')}>
    {#each Object.entries(rulesOf(draft).options) as [id, option] (option)}
      <OptionField
        {option}
        value={options[id]}
        onchange={(now) => (draft.options = { ...draft.options, [id]: now })}
      />
    {/each}
  </div>
</section>

<style>
  section {
    gap: 0.35rem;
    padding: 0.6rem 0.75rem 0.25rem;
  }
  /* The games' names say what they are, and need the whole line. */
  section > :global(.segments:first-child > span) {
    display: none;
  }
  div {
    font-size: 0.95rem;
  }
</style>
