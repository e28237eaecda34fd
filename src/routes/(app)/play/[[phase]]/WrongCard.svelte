<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { moveAgainstSwap } from '$lib/record/places';
  import { cardName, deedText, phaseName } from '$lib/ui/words';
  import { pastMove } from '$lib/views/deeds';
  import { hostView } from '$lib/views/host';
  import { getBoard } from './board.svelte';

  let { seat, onclose }: { seat: Seat; onclose: () => void } = $props();

  const board = getBoard();
  let other: Seat | undefined = $state();
  /** The move that those cards would not have allowed. */
  let inTheWay: ReturnType<typeof pastMove> | null = $state.raw(null);
  // Players may be looking, so cards are named only while the secrets are on.
  const cards = $derived(board.showsSecrets ? hostView(board.snapshot).seats : []);

  function swap(event: SubmitEvent): void {
    event.preventDefault();
    if (!other) return;
    const index = moveAgainstSwap(board.live.position, [seat, other]);
    inTheWay = index === null ? null : pastMove(board.live, index);
    if (inTheWay) return;
    board.answer({ type: 'play.swapCards', seats: [seat, other] });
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
  {#if inTheWay}
    <div class="refusal">
      <p class="warning" role="alert">{t('seat.swapRefused')}</p>
      <!-- The move may say who holds a role. -->
      <details open={board.showsSecrets}>
        <summary>{t('seat.whichMove')}</summary>
        {phaseName(inTheWay)}: {deedText(inTheWay.deed, board.table.seats)}
      </details>
    </div>
  {/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.25rem 0.5rem;
  }
  label,
  .refusal {
    grid-column: 1 / -1;
  }
  summary {
    padding-block: 0.75rem;
    cursor: pointer;
  }
</style>
