<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import type { Card } from '$lib/rules/game';
  import CardFace from './CardFace.svelte';
  import Emblem from './Emblem.svelte';
  import { sideOf } from './words';

  /** `explained` adds what the role does, for its holder. */
  let { card, explained = false }: { card: Card; explained?: boolean } = $props();
  const side = $derived(sideOf(card.role));
</script>

<!-- In private every card is gold: a red glow on a face would tell the table. -->
<CardFace emblem={card.role} side={explained ? undefined : side}>
  <p class="display" data-role={card.role}>{t(`role.${card.role}`)}</p>
  {#if card.role !== side}<p class="eyebrow small side">{t(`side.${side}`)}</p>{/if}
  {#if card.badge}<p class="small badge">
      <Emblem of="commissar" size="2em" />{t('card.badge')}
    </p>{/if}
  {#if explained}<p class="small">{t(`does.${card.badge ? 'commissar' : card.role}`)}</p>{/if}
</CardFace>

<style>
  .side {
    color: var(--side, var(--gold));
  }
  .badge {
    display: flex;
    gap: 0.4em;
    align-items: center;
    color: var(--gold);
  }
</style>
