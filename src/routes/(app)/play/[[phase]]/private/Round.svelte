<script lang="ts">
  import { Secrets } from '$lib/play/secrets.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import NextPlayer from '../frame/NextPlayer.svelte';
  import OwnScreen from './OwnScreen.svelte';

  const board = getBoard();
  const secrets = new Secrets();
</script>

{#if board.round}
  {#key board.round.done}
    {#if secrets.roundScreen}
      <OwnScreen round={board.round} view={secrets.roundScreen} />
    {:else}
      <NextPlayer round={board.round} />
    {/if}
  {/key}
{/if}
