<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import { Secrets } from '$lib/play/secrets.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { cardName } from '$lib/messages/text/words';
  import type { PastMove } from '$lib/views/whatWasDone';
  import InTheWay from './changes/InTheWay.svelte';

  let { seat, onclose }: { seat: Seat; onclose: () => void } = $props();

  const board = getBoard();
  const secrets = new Secrets();
  let other: Seat | undefined = $state();
  /** An earlier move that would have been illegal with the cards swapped. */
  let inTheWay: PastMove | null = $state.raw(null);
  // Players may be looking, so cards are named only while the secrets are on.
  const cards = $derived(secrets.allRoles?.seats ?? []);

  function swap(event: SubmitEvent): void {
    event.preventDefault();
    if (!other) return;
    inTheWay = secrets.moveAgainstSwap([seat, other]);
    if (inTheWay) return;
    board.send({ type: 'swapCards', seats: [seat, other] });
    onclose();
  }
</script>

<form onsubmit={swap}>
  <label class="eyebrow" for="swap">{t('seat.wrongCard')}</label>
  <select id="swap" class="field" bind:value={other} onchange={() => (inTheWay = null)}>
    <option value={undefined}>{t('roster.choose')}</option>
    {#each board.table.seats.filter((each) => each.seat !== seat) as { seat: each, name } (each)}
      {const card = $derived(cards[each - 1]?.card)}
      <option value={each}>
        {each} · {card ? t('story.player', { name, role: cardName(card) }) : name}
      </option>
    {/each}
  </select>
  <button class="button" disabled={!other}>{t('seat.swap')}</button>
  {#if inTheWay}<InTheWay move={inTheWay} says={t('seat.swapRefused')} />{/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.25rem 0.5rem;
  }
  label {
    grid-column: 1 / -1;
  }
</style>
