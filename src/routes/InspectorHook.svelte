<script lang="ts">
  import { onMount } from 'svelte';
  import { page } from '$app/state';
  import { inspectorRequest } from '$lib/play/inspectorRequest.svelte';

  onMount(() => inspectorRequest.readAddress());
</script>

<!-- The town screen faces the table, and runs no game to inspect. -->
{#if inspectorRequest.isOn && page.route.id !== '/(app)/town'}
  {#await import('./Inspector.svelte') then { default: Inspector }}
    {#key inspectorRequest.times}<Inspector />{/key}
  {/await}
{/if}
