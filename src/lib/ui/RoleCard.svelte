<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Card } from '$lib/engine/cards';
  import { t } from '$lib/messages/index.svelte';
  import CardFace from './CardFace.svelte';
  import Emblem from './Emblem.svelte';

  /** `explained` adds what the role does, for its holder. */
  let {
    card,
    explained = false,
    children
  }: { card: Card; explained?: boolean; children?: Snippet } = $props();
  const { role, badge } = $derived(card);
</script>

<!-- In private every card is gold: a red glow on a face would tell the table. -->
<CardFace emblem={role.emblem} camp={explained ? undefined : role.side.camp}>
  <p class="display" data-role={role.id}>{t(role.name)}</p>
  {#if role.id !== role.side.id}<p class="eyebrow small side">{t(role.side.name)}</p>{/if}
  {#if badge}<p class="small badge">
      <Emblem of={badge.role.emblem} size="1.5em" />{t(badge.held)}
    </p>{/if}
  {#if explained}<p class="small">{t((badge?.role ?? role).does)}</p>{/if}
  {@render children?.()}
</CardFace>

<style>
  .side {
    color: var(--side, var(--gold));
  }
  .badge {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 0.4em;
    align-items: center;
    justify-content: center;
    color: var(--gold);
  }
</style>
