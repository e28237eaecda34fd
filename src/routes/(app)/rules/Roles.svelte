<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import type { Role } from '$lib/engine/cards';
  import type { Deck } from '$lib/engine/deck';
  import { isOwn } from '$lib/engine/ownRoles';
  import { roleText } from '$lib/ui/cardText';
  import Emblem from '$lib/ui/Emblem.svelte';
  import RoleNumber from '$lib/ui/RoleNumber.svelte';
  import { campClass, roleName } from '$lib/ui/words';
  import Prose from './Prose.svelte';

  /** Within each group they come in the order of the box, which gives no seat away. */
  let { roles, deck }: { roles: readonly Role[]; deck: Deck } = $props();

  const others = $derived(roles.filter(({ id }) => !deck[id]));
</script>

{#snippet entry(role: Role)}
  <div class="entry {campClass(role.side)}">
    <h3 class="row">
      <Emblem of={role.emblem} size="2rem" />{roleName(role)}
      {#if (deck[role.id] ?? 0) > 1}
        <span class="hint">{t('setup.times', { count: deck[role.id] ?? 0 })}</span>
      {/if}
      <small><RoleNumber {role} /></small>
      {#if role.id !== role.side.id}<span class="eyebrow">{t(role.side.name)}</span>{/if}
    </h3>
    {#if role.alias}<p class="hint">{t('deck.alias', { names: t(role.alias) })}</p>{/if}
    <!-- In a table's own words, a † is only a †. -->
    {#if isOwn(role.id)}<p>{roleText(role.book)}</p>{:else}<Prose text={t(role.book)} />{/if}
  </div>
{/snippet}

{#if others.length > 0}<p class="eyebrow">{t('deck.these')}</p>{/if}
{#each roles.filter(({ id }) => deck[id]) as role (role.id)}{@render entry(role)}{/each}
{#if others.length > 0}
  <details>
    <summary class="button">{t('deck.others')}: {others.length}</summary>
    <div class="stack">
      {#each others as role (role.id)}{@render entry(role)}{/each}
    </div>
  </details>
{/if}

<style>
  .entry {
    display: grid;
    gap: 0.25rem;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
  h3 {
    color: var(--side);
    font-size: 1.1rem;
  }
  h3 .eyebrow {
    margin-left: auto;
    color: inherit;
  }
  .entry p:not(.hint) {
    line-height: 1.55;
  }
  summary {
    display: list-item;
    padding-block: 0.85rem;
    cursor: pointer;
  }
  .stack {
    padding-top: 0.75rem;
  }
</style>
