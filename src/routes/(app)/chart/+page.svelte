<script lang="ts">
  import { page } from '$app/state';
  import '$lib/ui/chart/diagram.css';
  import { gameIdIn } from '$lib/play/address';
  import Demo from './Demo.svelte';
  import Stored from './Stored.svelte';

  const id = $derived(gameIdIn(page.url));
</script>

{#if id}
  {#key id}<Stored {id} />{/key}
{:else}
  <Demo />
{/if}
