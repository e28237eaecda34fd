<script lang="ts">
  import { untrack } from 'svelte';
  import { shuffled } from '$lib/engine/chance';
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { namesOf, roleName } from '$lib/messages/text/words';
  import { fairDraw } from '$lib/platform/chance';
  import { getBoard } from '$lib/play/board.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import RoleCard from '$lib/ui/cards/RoleCard.svelte';
  import { holdOffTaps } from '$lib/ui/controls/doubleTap';
  import type { DeckCard } from '$lib/views/realCards';
  import WholePage from '../frame/WholePage.svelte';
  import FirstNight from './FirstNight.svelte';

  let props: { seat: Seat; deck: readonly DeckCard[] } = $props();
  const { seat, deck } = untrack(() => props);

  const board = getBoard();
  /** Each player gets a new order, or the neighbours could tell the card from where the finger goes. */
  const offered = shuffled(deck, fairDraw);
  let tapped: DeckCard | undefined = $state.raw();
  const card = $derived(board.is('tappedCard') ? tapped : undefined);

  function choose(each: DeckCard): void {
    tapped = each;
    board.send({ type: 'press' });
  }

  // The second tap of a double tap on a name must not choose a card.
  holdOffTaps();
</script>

<WholePage title={namesOf(board.table.seats, [seat])} note={t('round.private')}>
  {#if card}
    <RoleCard card={{ role: card.role }} rule={card.rule} roomy>
      {#if card.tasks.length > 0}<FirstNight tasks={card.tasks} />{/if}
    </RoleCard>
  {:else}
    <section class="stack">
      <h2>{t('cards.which')}</h2>
      <div>
        {#each offered as each (each.role.id)}
          <button class="button" data-card={each.role.id} onclick={() => choose(each)}>
            <Emblem of={each.role.emblem} size="1.5em" /><bdi>{roleName(each.role)}</bdi>
          </button>
        {/each}
      </div>
    </section>
  {/if}
  {#snippet actions()}
    <button class="button" onclick={() => board.send({ type: 'close' })}>
      {t(card ? 'cards.notMine' : 'look.notMe')}
    </button>
    {#if card}
      {const telling = $derived({ type: 'tellCard', role: card.role.id } as const)}
      <button
        class="button main"
        disabled={!board.can(telling)}
        onclick={() => board.send(telling)}
      >
        {t('cards.mine')}
      </button>
    {/if}
  {/snippet}
</WholePage>

<style>
  section {
    width: min(52rem, 100%);
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(clamp(9.5rem, 26vmin, 13rem), 1fr));
    gap: 0.35rem;
  }
  div .button {
    justify-content: start;
    min-width: 0;
    min-height: clamp(3rem, 8vmin, 4.5rem);
    padding: 0.1rem 0.5rem;
    font-size: clamp(0.9rem, 2.4vmin, 1.25rem);
    text-align: start;
    overflow-wrap: anywhere;
  }
  div :global(svg) {
    flex: none;
    color: var(--gold);
  }
</style>
