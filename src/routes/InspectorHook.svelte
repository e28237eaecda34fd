<script lang="ts">
  import { onMount } from 'svelte';
  import { settings } from '$lib/storage/settings.svelte';
  import { windowStorage } from '$lib/platform/webStorage';

  // The game's routes drop `?inspect`, so the window remembers it through a reload.
  let asked: unknown = $state(null);
  onMount(() => {
    asked =
      new URLSearchParams(location.search).get('inspect') ?? windowStorage.get('inspect') ?? null;
  });
</script>

{#if asked !== null || settings.inspect}
  {#await import('./Inspector.svelte') then { default: Inspector }}<Inspector {asked} />{/await}
{/if}
