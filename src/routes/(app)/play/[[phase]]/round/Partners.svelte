<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { namesOf } from '$lib/ui/words';
  import { partnersOf } from '$lib/views/passing';
  import { getBoard } from '../board.svelte';

  let { seat }: { seat: Seat } = $props();

  const board = getBoard();
  const partners = $derived(partnersOf(board.live, seat));

  /** In letters. Beyond it the card would grow, which a neighbour could see. */
  const ROOM = 60;

  const names = $derived.by(() => {
    const seats = partners?.seats ?? [];
    const whole = namesOf(board.table.seats, seats);
    if (whole.length <= ROOM) return whole;
    const each = Math.max(3, Math.floor(ROOM / seats.length) - 5);
    return seats
      .map(
        (one) =>
          `${one}\u00a0${[...namesOf(board.table.seats, [one])].slice(0, each).join('').trim()}…`
      )
      .join(', ');
  });
</script>

<!-- Every card has this line, so that a plain one takes as long to read. -->
<p class="small" data-partners>
  {t(partners?.says ?? 'round.noPartners')}
  <bdi>{names}</bdi>
</p>

<style>
  p {
    overflow-wrap: anywhere;
  }
  bdi {
    color: var(--gold);
  }
</style>
