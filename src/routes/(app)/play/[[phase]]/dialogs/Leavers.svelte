<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { nameAt } from '$lib/messages/text/words';
  import { getBoard } from '$lib/play/board.svelte';
  import PlayerButtons from '$lib/ui/seats/PlayerButtons.svelte';
  import LeavingButton from './LeavingButton.svelte';

  const board = getBoard();
  const seats = $derived(board.table.seats);
</script>

{#each board.leaving.filter(({ hasLeft }) => hasLeft) as view (view.seat)}
  <LeavingButton {view}>{t('leaver.isBack', { name: nameAt(seats, view.seat) })}</LeavingButton>
{/each}
<PlayerButtons>
  {#each board.leaving.filter(({ hasLeft }) => !hasLeft) as view (view.seat)}
    <LeavingButton {view}><b>{view.seat}</b> <bdi>{seats[view.seat - 1]?.name}</bdi></LeavingButton>
  {/each}
</PlayerButtons>
