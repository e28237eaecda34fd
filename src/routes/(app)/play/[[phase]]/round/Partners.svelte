<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { namesOf } from '$lib/ui/words';
  import { partnersOf } from '$lib/views/passing';
  import { getBoard } from '../board.svelte';

  let { seat }: { seat: Seat } = $props();

  const board = getBoard();
  const partners = $derived(partnersOf(board.live, seat));
</script>

<!-- Every card has this line, so that a plain one takes as long to read. -->
<p class="small" data-partners>
  {t(partners?.says ?? 'round.noPartners')}
  <bdi>{namesOf(board.table.seats, partners?.seats ?? [])}</bdi>
</p>

<style>
  p {
    overflow-wrap: anywhere;
  }
  bdi {
    color: var(--gold);
  }
</style>
