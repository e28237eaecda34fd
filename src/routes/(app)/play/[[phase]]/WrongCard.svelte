<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { cardName } from '$lib/ui/words';
  import { hostView } from '$lib/views/host';
  import { getBoard } from './board.svelte';

  let { seat, onclose }: { seat: Seat; onclose: () => void } = $props();

  const board = getBoard();
  let other: Seat | undefined = $state();
  let refused = $state(false);
  // Players may be looking, so cards are named only while the secrets are on.
  const cards = $derived(board.showsSecrets ? hostView(board.snapshot).seats : []);

  function swap(event: SubmitEvent): void {
    event.preventDefault();
    if (!other) return;
    const change = { type: 'play.swapCards', seats: [seat, other] } as const;
    const { roles } = board.snapshot.context.game;
    refused = roles[seat - 1] !== roles[other - 1] && !board.can(change);
    if (refused) return;
    board.answer(change);
    onclose();
  }
</script>

<form onsubmit={swap}>
  <label class="eyebrow" for="swap">{t('seat.wrongCard')}</label>
  <select id="swap" class="field" bind:value={other} onchange={() => (refused = false)}>
    <option value={undefined}>{t('roster.choose')}</option>
    {#each board.table.seats.filter((each) => each.seat !== seat) as { seat: each, name } (each)}
      {const card = $derived(cards[each - 1]?.card)}
      <option value={each}>
        {each} · {card ? t('story.player', { name, role: cardName(card) }) : name}
      </option>
    {/each}
  </select>
  <button class="button" disabled={!other}>{t('seat.swap')}</button>
  {#if refused}<p class="warning" role="alert">{t('seat.swapRefused')}</p>{/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.25rem 0.5rem;
  }
  label,
  p {
    grid-column: 1 / -1;
  }
</style>
