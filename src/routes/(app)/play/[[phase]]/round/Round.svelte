<script lang="ts">
  import { roundAt } from '$lib/views/passing';
  import { getBoard } from '../board.svelte';
  import NextPlayer from './NextPlayer.svelte';
  import OwnScreen from './OwnScreen.svelte';

  const board = getBoard();
  const round = $derived(roundAt(board.live));
</script>

{#if round}
  {#key round.done}
    {#if board.is('ownScreen') && board.session.context.holder?.seat === round.seat}
      <OwnScreen {round} />
    {:else}
      <NextPlayer {round} />
    {/if}
  {/key}
{/if}
