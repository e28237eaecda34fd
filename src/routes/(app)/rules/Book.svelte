<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import type { Role } from '$lib/engine/cards';
  import type { Deck } from '$lib/engine/deck';
  import type { Options } from '$lib/engine/options';
  import type { RuleSet } from '$lib/engine/ruleSet';
  import NightCalendar from '$lib/ui/NightCalendar.svelte';
  import { optionText } from '$lib/ui/words';
  import Prose from './Prose.svelte';
  import Roles from './Roles.svelte';

  interface Props {
    rules: RuleSet;
    roles: readonly Role[];
    options: Options;
    deck: Deck;
    inPlay: boolean;
  }
  let { rules, roles, options, deck, inPlay }: Props = $props();
</script>

<nav class="row" aria-label={t('book.contents')}>
  {#each rules.book.sections as { id: section } (section)}
    <a class="button" href="#{section}" data-sveltekit-replacestate>
      {t(`book.section.${section}`)}
    </a>
  {/each}
  <a class="button" href="#house" data-sveltekit-replacestate>{t('setup.houseRules')}</a>
</nav>
<p class="hint">
  {t(rules.minPlayers < rules.maxPlayers ? 'book.size' : 'book.oneSize', {
    min: rules.minPlayers,
    max: rules.maxPlayers
  })}
  {t('book.dagger')}
</p>

{#each rules.book.sections as { id: section, text } (section)}
  <section class="panel stack" id={section}>
    <h2>{t(`book.section.${section}`)}</h2>
    {#if !text}
      <Roles {roles} {deck} />
    {:else}
      <Prose text={t(text)} />
    {/if}
    {#if section === 'night'}
      <NightCalendar {rules} {options} {deck} />
      <p class="hint">{t('book.calendarNote')}</p>
    {/if}
  </section>
{/each}

<section class="panel stack" id="house">
  <h2>{t('setup.houseRules')}</h2>
  <p class="hint">{t(inPlay ? 'book.inPlay' : 'book.inDraft')}</p>
  {#each Object.entries(rules.options) as [id, option] (id)}
    <div class="entry">
      <h3 class="row spread">
        {t(option.name)}
        <span
          class={[
            'state',
            { on: option.kind === 'switch' ? options[id] : options[id] !== option.default }
          ]}
        >
          {optionText(option, options[id])}
        </span>
      </h3>
      <Prose text={t(option.book)} />
    </div>
  {/each}
</section>
<p class="panel hint">{t('book.origin')}</p>

<style>
  nav {
    gap: 0.25rem;
  }
  nav .button {
    flex: 1 1 auto;
    padding-inline: 0.6rem;
    border-color: var(--line);
    font-size: 0.9rem;
  }
  h2 {
    color: var(--gold);
  }
  .entry {
    display: grid;
    gap: 0.25rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
  h3 {
    font-size: 1.1rem;
  }

  .state {
    padding: 0.1rem 0.75rem;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    font-size: 0.9rem;
  }
  .on {
    border-color: var(--gold);
    background: var(--gold);
    color: var(--on-main);
  }
</style>
