<script lang="ts">
  import { onMount } from 'svelte';
  import { settings } from '$lib/live/settings.svelte';
  import { windowPocket } from '$lib/platform/pocket';

  // The game's routes drop `?inspect`, so the window remembers it through a reload.
  let asked: unknown = $state(null);
  onMount(() => {
    asked =
      new URLSearchParams(location.search).get('inspect') ?? windowPocket.get('inspect') ?? null;
  });
</script>

{#if asked !== null || settings.inspect}
  {#await import('./Inspector.svelte') then { default: Inspector }}<Inspector {asked} />{/await}
{/if}
