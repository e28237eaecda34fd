<script lang="ts">
  // The part of a card that says what its holder knows. Every card has it, so a plain one takes as long to read.
  import type { Secret } from '$lib/engine/cards';
  import { t } from '$lib/messages/index.svelte';
  import type { Key } from '$lib/messages/keys';
  import { cardName } from '$lib/messages/text/words';
  import { getBoard } from '$lib/play/board.svelte';
  import { namesOnCard } from './namesOnCard';

  let { secrets, otherwise }: { secrets: readonly Secret[]; otherwise: Key } = $props();

  const { seats: table } = getBoard().table;
</script>

<p class="small" data-knows>
  {#each secrets as { says, seats, card }, index (index)}
    <span>
      {card ? `${cardName(card)}:` : t(says)}
      {#if seats.length > 0}<bdi>{namesOnCard(table, seats, secrets)}</bdi>{/if}
    </span>
  {:else}
    {t(otherwise)}
  {/each}
</p>

<style>
  p {
    overflow-wrap: anywhere;
  }
  span {
    display: block;
  }
  bdi {
    color: var(--gold);
  }
</style>
