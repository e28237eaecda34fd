<script lang="ts">
  // The part of a card that says what its holder knows. Every card has it, so a plain one takes as long to read.
  import type { Secret } from '$lib/engine/cards';
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import type { Key } from '$lib/messages/keys';
  import { charactersOf } from '$lib/record/names';
  import { cardName, nameAt, namesOf } from '$lib/messages/text/words';
  import { getBoard } from '$lib/play/board.svelte';

  let { secrets, otherwise }: { secrets: readonly Secret[]; otherwise: Key } = $props();

  /** How many letters of names fit. With more the card would grow, which a neighbour could see. */
  const ROOM = 150;

  const { seats: table } = getBoard().table;
  const everyone = $derived(secrets.flatMap(({ seats }) => seats));

  function names(seats: readonly Seat[]): string {
    if (namesOf(table, everyone).length <= ROOM) return namesOf(table, seats);
    const most = Math.max(3, Math.floor(ROOM / everyone.length) - 5);
    const shortened = (seat: Seat): string => {
      const letters = charactersOf(nameAt(table, seat));
      const start = letters.slice(0, most).join('').trim();
      return `${seat}\u00a0${start}${letters.length > most ? '…' : ''}`;
    };
    return seats.map(shortened).join(', ');
  }
</script>

<p class="small" data-knows>
  {#each secrets as { says, seats, card }, index (index)}
    <span>
      {card ? `${cardName(card)}:` : t(says)}
      {#if seats.length > 0}<bdi>{names(seats)}</bdi>{/if}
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
