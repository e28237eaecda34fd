<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { nameAt } from '$lib/messages/text/words';
  import { getBoard } from '$lib/play/board.svelte';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import PlayerButtons from '$lib/ui/seats/PlayerButtons.svelte';

  let { chairs, onclose }: { chairs: readonly [Seat, Seat?]; onclose: () => void } = $props();

  const board = getBoard();
  const seats = $derived(board.table.seats);
  const [seat, otherSeat] = $derived(chairs);
  const name = $derived(nameAt(seats, seat));
  let isRefused = $state(false);

  // The swap is tried only on a tap, because whether it holds can depend on the cards.
  function swap(other: Seat, withCards: boolean): void {
    const event = { type: 'swapChairs', seats: [seat, other], withCards } as const;
    isRefused = !board.can(event);
    if (isRefused) return;
    board.send(event);
    onclose();
  }
</script>

{#if otherSeat}
  {const names = $derived({ name, other: nameAt(seats, otherSeat), seat, otherSeat })}
  <Dialog title={t('chairs.title')} {onclose}>
    <p>{t('chairs.whereTheySit', names)}</p>
    {#if board.is('hosted')}<h3>{t('chairs.cards')}</h3>{/if}
    <button class="button" onclick={() => swap(otherSeat, true)}>
      {t(board.is('hosted') ? 'chairs.withCards' : 'chairs.title')}
      <span class="hint">
        {t(board.callsSeatsByNumber ? 'chairs.withCardsByNumber' : 'chairs.withCardsText')}
      </span>
    </button>
    {#if board.is('hosted')}
      <button class="button" onclick={() => swap(otherSeat, false)}>
        {t('chairs.withoutCards')}<span class="hint">{t('chairs.withoutCardsText')}</span>
      </button>
    {/if}
    {#if isRefused}<p class="warning" role="alert">{t('chairs.refused')}</p>{/if}
  </Dialog>
{:else}
  <Dialog title={t('chairs.whose', { name })} {onclose}>
    <PlayerButtons>
      {#each seats.filter((each) => each.seat !== seat) as other (other.seat)}
        <button class="button" onclick={() => (board.dialog = { chairs: [seat, other.seat] })}>
          <b>{other.seat}</b> <bdi>{other.name}</bdi>
        </button>
      {/each}
    </PlayerButtons>
  </Dialog>
{/if}

<style>
  .button:has(.hint) {
    flex-direction: column;
    gap: 0.15rem;
  }
</style>
