<script lang="ts">
  import { page } from '$app/state';
  import '$lib/ui/chart/diagram.css';
  import Demo from './Demo.svelte';
  import Stored from './Stored.svelte';

  const id = $derived(page.url.searchParams.get('game'));
</script>

{#if id}
  {#key id}<Stored {id} />{/key}
{:else}
  <Demo />
{/if}
