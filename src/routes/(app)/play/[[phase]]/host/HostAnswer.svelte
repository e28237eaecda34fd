<script lang="ts">
  import type { Secret } from '$lib/engine/cards';
  import { GESTURES } from '$lib/engine/art/gestures';
  import { t } from '$lib/messages/index.svelte';
  import { phraseOf } from '$lib/messages/keys';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import { cardName, namesOf } from '$lib/messages/text/words';
  import { getBoard } from '$lib/play/board.svelte';

  /** A secret as the host reads it, with the sign that passes it on. */
  let { secret }: { secret: Secret } = $props();

  const board = getBoard();
  const gesture = $derived(secret.gesture && GESTURES[secret.gesture]);
  const names = $derived(namesOf(board.table.seats, secret.seats));
</script>

<p
  class={['answer', { long: t(secret.says).length + names.length > 100 }]}
  data-answer={phraseOf(secret.says)}
>
  {t(secret.says)}
  <bdi>{names}</bdi>
</p>
{#if gesture || secret.card}
  <p class="sign display" data-gesture={secret.gesture}>
    <Emblem of={(gesture ?? secret).emblem} size="1.4em" />
    {gesture ? t(gesture.name) : secret.card && cardName(secret.card)}
  </p>
{/if}

<style>
  .answer {
    font-size: clamp(1.05rem, 2.8vmin, 1.5rem);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .long {
    font-size: 1.05rem;
  }
  .sign {
    display: flex;
    gap: 0.35em;
    align-items: center;
    justify-content: center;
    margin-block: 0.35rem;
    color: var(--gold);
    font-size: clamp(1.6rem, 5.5vmin, 3rem);
  }
  .sign :global(svg) {
    flex: none;
  }
</style>
