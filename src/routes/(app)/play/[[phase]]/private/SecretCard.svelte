<script lang="ts">
  import { EMBLEMS } from '$lib/engine/art/emblem';
  import { phraseOf } from '$lib/messages/keys';
  import { t } from '$lib/messages/index.svelte';
  import type { Secret } from '$lib/engine/cards';
  import CardFace from '$lib/ui/cards/CardFace.svelte';
  import { cardName } from '$lib/messages/text/words';
  import { getBoard } from '$lib/play/board.svelte';
  import { partsOf } from '$lib/views/secretParts';
  import { namesOnCard } from './namesOnCard';

  interface Props {
    /** `null` for a player who is told nothing, but must look as long. */
    secret: Secret | null;
    /** Repeats the gist upside down, for the far side of the table. */
    twoWay?: boolean;
  }
  let { secret, twoWay = false }: Props = $props();
  const board = getBoard();

  const parts = $derived(partsOf(secret));
  /** With a choice of cards, the picture is of neither. */
  const emblem = $derived(secret?.also?.card ? EMBLEMS.unknown : (secret?.emblem ?? EMBLEMS.moon));
  const namesIn = ({ seats }: Secret): string => namesOnCard(board.table.seats, seats, parts);
  const gist = $derived.by(() => {
    const cards = parts.flatMap(({ card }) => (card ? cardName(card) : []));
    return cards.join(' · ') || (secret && `${t(secret.says)} ${namesIn(secret)}`);
  });
</script>

<CardFace {emblem}>
  {#if twoWay && secret}
    <p class="far small" aria-hidden="true">{gist}</p>
  {/if}
  {#each parts as part, index (index)}
    {const names = $derived(namesIn(part))}
    {const isLarge = $derived(parts.length === 1 && names.length <= 24 && !part.card)}
    <p class="small" data-secret={phraseOf(part.says)}>{t(part.says)}</p>
    {#if names}
      <p class={isLarge ? 'display' : ['names', { small: parts.length > 1 || names.length > 100 }]}>
        <bdi>{names}</bdi>
      </p>
    {/if}
    {#if part.card}
      <p class={['display', { several: parts.length > 1 }]} data-role={part.card.role.id}>
        {cardName(part.card)}
      </p>
    {/if}
  {:else}
    <p class="small" data-secret="secret.nothing">{t('secret.nothing')}</p>
  {/each}
</CardFace>

<style>
  .far {
    order: -1;
    font-weight: 600;
    rotate: 180deg;
  }
  .names {
    font-size: max(1em, 0.85rem);
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .several {
    --name: 0.7;
  }
</style>
