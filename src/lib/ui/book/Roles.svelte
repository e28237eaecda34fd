<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import type { Role } from '$lib/engine/cards';
  import type { Deck } from '$lib/engine/deck';
  import RoleEntry from './RoleEntry.svelte';

  interface Props {
    /** Within each group they come in the order of the box, which gives no seat away. */
    roles: readonly Role[];
    deck: Deck;
    query: string;
    /** Also lists the roles that are not in the deck. */
    unfolded: boolean;
  }
  let { roles, deck, query, unfolded }: Props = $props();

  const dealt = $derived(roles.filter(({ id }) => deck[id]));
  const others = $derived(roles.filter(({ id }) => !deck[id]));
</script>

{#if dealt.length > 0 && others.length > 0}<p class="eyebrow">{t('deck.these')}</p>{/if}
{#each dealt as role (role.id)}<RoleEntry {role} count={deck[role.id]} {query} />{/each}
{#if others.length > 0}
  <details open={unfolded}>
    <summary class="button">{t('deck.others')}: {others.length}</summary>
    <div class="stack">
      {#each others as role (role.id)}<RoleEntry {role} {query} />{/each}
    </div>
  </details>
{/if}

<style>
  summary {
    display: list-item;
    padding-block: 0.85rem;
    cursor: pointer;
  }
  .stack {
    padding-top: 0.75rem;
  }
</style>
