<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { t } from '$lib/messages/index.svelte';
  import type { Role } from '$lib/engine/cards';
  import type { Deck } from '$lib/engine/deck';
  import type { Options } from '$lib/engine/options';
  import type { RuleSet } from '$lib/engine/ruleSet';
  import { roleText } from '../cards/cardText';
  import NightCalendar from '../cards/NightCalendar.svelte';
  import { optionText } from '../../messages/text/words';
  import Highlighted from './Highlighted.svelte';
  import Prose from './Prose.svelte';
  import Roles from './Roles.svelte';
  import { matches, wordsSought } from './search';

  interface Props {
    rules: RuleSet;
    roles: readonly Role[];
    options: Options;
    deck: Deck;
    inPlay: boolean;
    /** The book is inside a game's notebook, so its links must not change the address. */
    inset?: boolean;
  }
  let { rules, roles, options, deck, inPlay, inset = false }: Props = $props();

  let query = $state('');
  const isWhole = $derived(wordsSought(query).length === 0);

  const foundRoles = $derived(
    roles.filter(({ name, alias, book, advice }) =>
      matches(query, t(name), t(alias ?? []), roleText(book), t(advice ?? []))
    )
  );
  const sections = $derived(
    rules.book.sections.flatMap(({ id, text }) => {
      const title = t(`book.section.${id}`);
      const paragraphs =
        text &&
        t(text)
          .split('\n')
          .filter((each) => matches(query, title, each));
      return (paragraphs ?? foundRoles).length > 0 ? { id, title, paragraphs } : [];
    })
  );
  const tellsItsHistory = $derived(rules.book.sections.some(({ id }) => id === 'history'));
  const houseRules = $derived(
    Object.entries(rules.options).filter(([, { name, book }]) =>
      matches(query, t('setup.houseRules'), t(name), t(book))
    )
  );

  function turnTo(event: Event, id: string): void {
    if (!inset) return;
    event.preventDefault();
    document.getElementById(id)?.scrollIntoView();
  }
</script>

{#snippet link(id: string, title: string)}
  <a class="button" href="#{id}" data-sveltekit-replacestate onclick={(event) => turnTo(event, id)}>
    {title}
  </a>
{/snippet}

<label class="search">
  <Search size={20} />
  <span class="unseen">{t('book.search')}</span>
  <input
    class="field"
    type="search"
    placeholder={t('book.search')}
    autocomplete="off"
    bind:value={query}
  />
</label>
<p class={sections.length + houseRules.length > 0 ? 'unseen' : 'hint'} role="status">
  {#if sections.length + houseRules.length === 0}{t('book.noMatch')}{/if}
</p>

{#if isWhole}
  <nav class="row" aria-label={t('book.contents')}>
    {#each sections as { id, title } (id)}{@render link(id, title)}{/each}
    {@render link('house', t('setup.houseRules'))}
  </nav>
  <p class="hint">
    {t(rules.minPlayers < rules.maxPlayers ? 'book.size' : 'book.oneSize', {
      min: rules.minPlayers,
      max: rules.maxPlayers
    })}
    {t('book.dagger')}
  </p>
{/if}

{#each sections as { id, title, paragraphs } (id)}
  <section class={['stack', { panel: !inset }]} {id}>
    <h2>{title}</h2>
    {#if paragraphs}
      <Prose text={paragraphs.join('\n')} {query} />
    {:else}
      <Roles roles={foundRoles} {deck} {query} unfolded={!isWhole} />
    {/if}
    {#if id === 'night' && isWhole}
      <NightCalendar {rules} {options} {deck} />
      <p class="hint">{t('book.calendarNote')}</p>
    {/if}
  </section>
{/each}

{#if houseRules.length > 0}
  <section class={['stack', { panel: !inset }]} id="house">
    <h2>{t('setup.houseRules')}</h2>
    <p class="hint">{t(inPlay ? 'book.inPlay' : 'book.inDraft')}</p>
    {#each houseRules as [id, option] (id)}
      <div class="entry">
        <h3 class="row spread">
          <span><Highlighted text={t(option.name)} {query} /></span>
          <span
            class={[
              'state',
              { on: option.kind === 'switch' ? options[id] : options[id] !== option.default }
            ]}
          >
            {optionText(option, options[id])}
          </span>
        </h3>
        <Prose text={t(option.book)} {query} />
      </div>
    {/each}
  </section>
{/if}
{#if isWhole && !tellsItsHistory}<p class={['hint', { panel: !inset }]}>{t('book.origin')}</p>{/if}

<style>
  .search {
    position: relative;
    display: flex;
    align-items: center;
    color: var(--muted);
  }
  .search > :global(svg) {
    position: absolute;
    left: 0.8rem;
  }
  input {
    padding-left: 2.6rem;
    color: var(--text);
    font-size: 1rem;
  }
  input::placeholder {
    color: var(--muted);
  }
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
