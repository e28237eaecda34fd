<script lang="ts">
  import type { Role } from '$lib/engine/cards';
  import { isOwn } from '$lib/engine/capabilities/ownRoles';
  import { t } from '$lib/messages/index.svelte';
  import { roleText } from '../cards/cardText';
  import Emblem from '../cards/Emblem.svelte';
  import Portrait from '../cards/portrait/Portrait.svelte';
  import RoleNumber from '../cards/RoleNumber.svelte';
  import { campClass, roleName } from '../../messages/text/words';
  import Highlighted from './Highlighted.svelte';
  import Prose from './Prose.svelte';

  let { role, count = 1, query = '' }: { role: Role; count?: number; query?: string } = $props();
</script>

<div class="entry {campClass(role.side)}">
  <span class="picture"><Portrait of={role.figure} /></span>
  <h3 class="row">
    <Emblem of={role.emblem} size="1.5rem" /><span>
      <Highlighted text={roleName(role)} {query} />
    </span>
    {#if count > 1}<span class="hint">{t('setup.times', { count })}</span>{/if}
    <small><RoleNumber {role} /></small>
    {#if role.id !== role.side.id}<span class="eyebrow">{t(role.side.name)}</span>{/if}
  </h3>
  {#if role.alias}<p class="hint">
      <Highlighted text={t('deck.alias', { names: t(role.alias) })} {query} />
    </p>{/if}
  <!-- In a table's own words, a † is only a †. -->
  {#if isOwn(role.id)}
    <p class="own"><Highlighted text={roleText(role.book)} {query} /></p>
  {:else}
    <Prose text={t(role.book)} {query} />
  {/if}
  {#if role.advice}<p class="advice">
      <b>{t('book.advice')}</b>
      <Highlighted text={t(role.advice)} {query} />
    </p>{/if}
</div>

<style>
  .entry {
    display: flow-root;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
  .picture {
    float: left;
    width: min(4.75rem, 30%);
    aspect-ratio: 160 / 196;
    margin: 0.15rem 0.8rem 0.2rem 0;
    overflow: hidden;
    border: 2px solid var(--gold);
    border-radius: 2.4rem 2.4rem 0.4rem 0.4rem;
  }
  /* A bright picture would light the host's face. */
  :global(.night) .picture {
    --portrait-ground: var(--paint-by-night);
    --portrait-light: var(--muted);
    --portrait-rays: 0.08;
  }
  h3 {
    gap: 0 0.4rem;
    margin-bottom: 0.25rem;
    color: var(--side);
    font-size: 1.1rem;
  }
  small {
    margin-right: auto;
  }
  h3 .eyebrow {
    color: inherit;
  }
  .advice {
    margin-top: 0.35rem;
  }
  .advice b {
    color: var(--gold);
  }
  .own,
  .advice {
    line-height: 1.55;
  }
</style>
