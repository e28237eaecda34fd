<script lang="ts">
  import { untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { everyRole, hasRoomFor } from '$lib/setup/deck';
  import { deckOfDraft, draft } from '$lib/setup/draft.svelte';
  import type { KeptRoles } from '$lib/setup/keptRoles.svelte';
  import { allCatalogues, bySide, isFoundBy, type Group } from '$lib/setup/library';
  import type { Role } from '$lib/engine/cards';
  import { t } from '$lib/messages/index.svelte';
  import type { Catalogue } from '$lib/messages/keys';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { MOST_OWN_ROLES } from '$lib/engine/capabilities/ownRoles';
  import { roleIn } from '$lib/engine/ruleSet';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import RoleNumber from '$lib/ui/cards/RoleNumber.svelte';
  import { campClass, faultText, roleName } from '$lib/messages/text/words';
  import RoleAbout from './RoleAbout.svelte';
  import RoleCount from './RoleCount.svelte';

  let { kept, onclose }: { kept: KeptRoles; onclose: () => void } = $props();

  let query = $state('');
  let showsExtras = $state(false);
  let catalogues: readonly Catalogue[] = $state.raw([]);
  let opened: string | null = $state(null);
  // The own roles as they were on opening, so that one removed by a wrong tap can be put back.
  let brought = $state.raw(untrack(() => draft.customRoles));
  // An extra role that the deck has is listed with the basic ones, and stays there if it is taken out.
  const firstDeck = untrack(() => deckOfDraft(draft));

  const rules = $derived(rulesOf({ rules: draft.rules }));
  const own = $derived(rules.ownRoles ? [...brought, ...kept.all] : []);
  const roles = $derived(everyRole(rules, own));
  const isListed = (role: Role): boolean => !role.isExtra || !!firstDeck[role.id];
  const extras = $derived(query ? [] : roles.filter((role) => !isListed(role)));
  const groups = $derived(
    bySide(roles, rules.endings, query ? isFoundBy(query, catalogues) : isListed)
  );
  const deck = $derived(deckOfDraft(draft));
  const fault = $derived(rulesOf(draft).deckFault(deck, draft.names.length));
  const plain = $derived(roleIn(rules, rules.plainRole));

  /** If the other languages can't be loaded, the search still knows the screen's. */
  const loadOtherNames = async (): Promise<unknown> =>
    (catalogues = await allCatalogues().catch(() => []));
</script>

{#snippet group({ name, members }: Group)}
  <h3 class="eyebrow">{t(name)}</h3>
  <ul>
    {#each members as role (role.id)}
      <li class={[campClass(role.side), { dealt: deck[role.id] }]} data-listed={role.id}>
        <div class="line">
          <button
            aria-expanded={opened === role.id}
            onclick={() => (opened = opened === role.id ? null : role.id)}
          >
            <Emblem of={role.emblem} size="1.75rem" />
            <span>
              {roleName(role)}
              {#if role.alias}<small class="hint">{t(role.alias)}</small>{/if}
            </span>
            <small><RoleNumber {role} /></small>
          </button>
          <RoleCount {role} {own} />
        </div>
        {#if opened === role.id}
          <div class="stack about">
            <RoleAbout
              {role}
              own={own.find(({ id }) => id === role.id)}
              {kept}
              onkept={() => (brought = draft.customRoles)}
            />
          </div>
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

<Dialog title={t('deck.library')} {onclose}>
  <input
    class="field"
    type="search"
    dir="auto"
    autocomplete="off"
    aria-label={t('deck.search')}
    placeholder={t('deck.search')}
    bind:value={query}
    onfocus={loadOtherNames}
  />
  <div class="groups">
    {#each groups as each (each.name)}
      {@render group(each)}
    {:else}
      <p class="hint" role="status">{t('deck.noMatch')} {rules.ownRoles ? t('deck.makeIt') : ''}</p>
    {/each}
    {#if showsExtras}
      {#each bySide(roles, rules.endings, (role) => extras.includes(role)) as each (each.name)}
        {@render group(each)}
      {/each}
    {:else if extras.length > 0}
      <button class="button more" onclick={() => (showsExtras = true)}>
        {t('deck.showExtras', { count: extras.length })}
      </button>
    {/if}
  </div>
  <footer class="row spread">
    {#if fault}<p class="warning" role="alert">{faultText(fault)}</p>{/if}
    {#if roles.some(({ id }) => !hasRoomFor(id))}
      <p class="hint">{t('deck.mostOwn', { max: MOST_OWN_ROLES })}</p>
    {/if}
    {#if rules.ownRoles}
      {#if !kept.loaded && kept.problem}<p class="warning">{t(kept.problem)}</p>{/if}
      <a class="button" href={resolve('/roles/edit/')}>{t('own.new')}</a>
      {#if kept.all.length > 0}<a class="button" href={resolve('/roles/')}>{t('own.title')}</a>{/if}
    {/if}
    <button class="button main" onclick={onclose}>
      {t('common.done')}
      {#if plain && !fault}
        <small aria-hidden="true">
          {t(plain.name)}
          {t('setup.times', { count: deck[plain.id] ?? 0 })}
        </small>
      {/if}
    </button>
  </footer>
</Dialog>

<style>
  /* The list keeps one height whatever is found, so that the search field does not move. */
  .groups {
    height: max(12rem, 100dvh - 19rem);
    margin-inline: -0.5rem;
    padding-inline: 0.5rem;
    overflow-y: auto;
  }
  h3 {
    padding-block: 0.6rem 0.25rem;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    padding-block: 0.15rem;
    border-top: 1px solid var(--line);
  }
  .line,
  .line button {
    display: flex;
    gap: 0.6rem;
    align-items: center;
  }
  .line button {
    flex: 1;
    min-width: 0;
    min-height: var(--target);
    line-height: 1.2;
    text-align: start;
  }
  .line button > :global(svg) {
    color: var(--side);
  }
  .dealt span {
    font-weight: 600;
  }
  span small {
    display: block;
    font-size: 0.8rem;
    font-weight: 400;
  }
  .about {
    gap: 0.4rem;
    padding: 0 0 0.5rem 2.35rem;
  }
  .more {
    width: 100%;
    margin-block: 0.5rem;
  }
  footer p {
    flex-basis: 100%;
  }
  footer .button {
    flex: 1 1 auto;
    padding-inline: 0.6rem;
  }
  .main {
    flex-direction: column;
    gap: 0;
  }
  .main small {
    font-size: 0.75rem;
    font-weight: 400;
  }
</style>
