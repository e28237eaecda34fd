<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { onMount } from 'svelte';
  import { rulesAsDealt, useDeck } from '$lib/setup/deck';
  import { deckOfDraft, draft } from '$lib/setup/draft.svelte';
  import { KeptRoles } from '$lib/setup/keptRoles.svelte';
  import { hasWayBack } from '$lib/setup/wayBack.svelte';
  import { t } from '$lib/messages/index.svelte';
  import type { Role } from '$lib/engine/cards';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import { widthOf } from '$lib/ui/seats/nameWidth';
  import RoleNumber from '$lib/ui/cards/RoleNumber.svelte';
  import { campClass, roleName } from '$lib/messages/text/words';
  import DeckWarnings from './DeckWarnings.svelte';
  import LibraryDialog from './LibraryDialog.svelte';
  import Presets from './Presets.svelte';
  import RoleDialog from './RoleDialog.svelte';
  import Spares from './Spares.svelte';
  import WayBack from './WayBack.svelte';

  const kept = new KeptRoles();
  let asked: Role | null = $state.raw(null);
  let browsing = $state(false);

  const rules = $derived(rulesAsDealt(draft));
  const deck = $derived(deckOfDraft(draft));
  const isOwnDeck = $derived(!!draft.deck && rules.adjustableRoles.length > 0);

  const widestWord = (name: string): number => Math.max(...name.split(' ').map(widthOf));

  onMount(() => void kept.load());
</script>

<section aria-label={t('setup.deck')}>
  {#if rules.presets}<Presets presets={rules.presets} />{/if}
  {#if isOwnDeck || hasWayBack()}
    <div class="ways">
      {#if hasWayBack()}<WayBack />{/if}
      {#if isOwnDeck}
        <button class="button reset" onclick={() => useDeck(null)}>{t('setup.usualDeck')}</button>
      {/if}
    </div>
  {/if}
  <h3 class="eyebrow">{t('setup.deck')}</h3>
  <ul>
    {#each rules.roles.filter(({ id }) => deck[id]) as role (role.id)}
      <li class={campClass(role.side)}>
        <button class="button" data-card={role.id} onclick={() => (asked = role)}>
          <Emblem of={role.emblem} size="1.6rem" />
          <span class="name" style:--ems={widestWord(roleName(role))}>{roleName(role)}</span>
          {#if deck[role.id] !== 1}<b>{t('setup.times', { count: deck[role.id] ?? 0 })}</b>{/if}
          <small><RoleNumber {role} /></small>
        </button>
      </li>
    {/each}
    {#if rules.adjustableRoles.length > 0}
      <li>
        <button class="button add" onclick={() => (browsing = true)}>
          <Plus size={24} /><span class="name">{t('deck.add')}</span>
        </button>
      </li>
    {/if}
  </ul>
  <DeckWarnings />
  <Spares />
</section>

{#if asked}<RoleDialog role={asked} {kept} onclose={() => (asked = null)} />{/if}
{#if browsing}<LibraryDialog {kept} onclose={() => (browsing = false)} />{/if}

<style>
  section {
    position: relative;
    display: grid;
    align-content: start;
    gap: 0.4rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(6rem, 100%), 1fr));
    gap: 0.3rem;
    padding: 0;
    list-style: none;
  }
  li .button {
    position: relative;
    flex-direction: column;
    gap: 0.1rem;
    width: 100%;
    height: 100%;
    padding: 0.2rem 0.1rem;
    border-color: var(--line);
    border-radius: 0.5rem;
    background: var(--ink);
    overflow-wrap: anywhere;
  }
  li :global(svg) {
    color: var(--side);
  }
  .name {
    font-size: clamp(0.7rem, 5.4rem / var(--ems, 1), 0.85rem);
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  b,
  small {
    position: absolute;
    top: 0.3rem;
  }
  b {
    right: 0.4rem;
    font-size: 0.95rem;
  }
  small {
    left: 0.3rem;
    color: var(--muted);
  }
  .ways {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.3rem;
  }
  .ways > :global(.button) {
    padding: 0.1rem 0.5rem;
    border-color: var(--line);
    font-size: 0.9rem;
  }
  li .add {
    border: 1px dashed var(--gold);
    background: none;
  }
  b,
  .add,
  .reset {
    color: var(--gold);
  }
</style>
