<script lang="ts">
  import { onMount } from 'svelte';
  import { hostNotes, Secrets } from '$lib/play/secrets.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import Token from '$lib/ui/seats/Token.svelte';
  import { cardName } from '$lib/messages/text/words';
  import SeatPage from './SeatPage.svelte';

  const board = getBoard();
  const secrets = new Secrets();
  const notes = hostNotes();
  const open = $derived(board.notebook?.seat);

  onMount(() => void notes.load());
</script>

<ul>
  {#each board.table.seats as { seat, name, dead } (seat)}
    {const card = $derived(secrets.seats[seat - 1]?.card)}
    {const isOpen = $derived(open === seat)}
    <li {@attach (row) => void (isOpen && row.scrollIntoView())}>
      <button
        class="seat"
        aria-expanded={isOpen}
        onclick={() =>
          (board.notebook = { ...board.notebook, page: 'seats', seat: isOpen ? undefined : seat })}
      >
        <b class="display">{seat}</b>
        <Token side={card?.role.side} emblem={card?.role.emblem} number={seat} {dead} />
        <span class="who">
          <bdi class={{ dead }}>{name}</bdi>
          <span class="hint">
            {[card && cardName(card), dead && t('seat.dead')].filter(Boolean).join(' · ')}
          </span>
          {#if !isOpen && notes.on(seat)}<bdi class="note">{notes.on(seat)}</bdi>{/if}
        </span>
      </button>
      {#if isOpen}
        <div class="stack">
          <SeatPage {seat} />
          <button class="button" onclick={() => (board.dialog = { seat })}>
            {t('notebook.seatMenu')}
          </button>
        </div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    margin-top: -0.5rem;
    padding: 0;
    list-style: none;
  }
  li {
    border-bottom: 1px solid var(--line);
  }
  .seat {
    --token: 2.3rem;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    width: 100%;
    min-height: var(--target);
    padding-block: 0.3rem;
    line-height: 1.25;
    text-align: start;
  }
  b {
    flex: 0 0 1.3rem;
    color: var(--gold);
    font-size: 1.2rem;
    text-align: end;
    white-space: nowrap;
  }
  .who {
    display: grid;
    justify-items: start;
    font-weight: 600;
  }
  .hint,
  .note {
    font-size: 0.85rem;
    font-weight: 400;
  }
  .dead {
    color: var(--muted);
    text-decoration: line-through 1px;
  }
  .note {
    margin-top: 0.15rem;
    padding-left: 0.4rem;
    border-left: 2px solid var(--gold);
    white-space: pre-line;
  }
  .stack {
    padding-block: 0.25rem 0.75rem;
  }
</style>
