<script lang="ts">
  import type { Secret } from '$lib/engine/cards';
  import { t } from '$lib/messages/index.svelte';
  import { phraseOf } from '$lib/messages/keys';
  import { campClass, cardName, namesOf } from '$lib/ui/words';
  import { getBoard } from '../board.svelte';
  import GestureSign from './GestureSign.svelte';

  /** A secret as the host reads it, with the way to pass it on in silence. */
  let { secret }: { secret: Secret } = $props();

  const board = getBoard();
  const { says, seats, card, gesture } = $derived(secret);
</script>

<div class="answer">
  <p class="display" data-answer={phraseOf(says)}>
    {t(says)}
    <bdi>{namesOf(board.table.seats, seats)}</bdi>
  </p>
  {#if card}<p class={['display card', campClass(card.role.side)]}>{cardName(card)}</p>{/if}
  {#if gesture}<p class="gesture"><GestureSign of={gesture} /></p>{/if}
</div>

<style>
  .answer {
    display: grid;
    gap: 0.35rem;
    padding-block: 0.25rem;
    font-size: clamp(1.4rem, 3.8vmin, 2.3rem);
    overflow-wrap: anywhere;
  }
  bdi {
    color: var(--gold);
  }
  .card {
    color: var(--side);
    font-size: 1.5em;
  }
  .gesture {
    font-size: max(0.65em, 1.05rem);
  }
</style>
