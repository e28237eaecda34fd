<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { dev } from '$app/environment';
  import { asset } from '$app/paths';
  import { asking } from '$lib/platform/question.svelte';
  import { chosenLanguage } from '$lib/storage/settings.svelte';
  import { install } from '$lib/platform/install.svelte';
  import { offline } from '$lib/platform/offline.svelte';
  import '$lib/ui/base.css';
  import { dropDoubleTap, dropHeldEnter } from '$lib/ui/controls/doubleTap';
  import { clips } from '$lib/voice/clips.svelte';
  import InspectorHook from './InspectorHook.svelte';
  import StorageWatch from './StorageWatch.svelte';

  let { children }: { children: Snippet } = $props();

  /** Milliseconds that a resumed game gets to open before the service worker starts. */
  const TIME_TO_RESUME = 3000;

  onMount(() => {
    install.watch();
    if (dev) return;
    const register = (): void => void offline.register(asset('/service-worker.js'));
    // Opening the game comes before checking for updates and missing clips.
    if (window.welcome?.tapped) setTimeout(register, TIME_TO_RESUME);
    else register();
  });

  /** The service worker caches everything but the voice, so the chosen language's clips are downloaded next. */
  function keepVoice(): void {
    if (offline.status === 'ready') void untrack(() => clips.download());
  }
  $effect(() => {
    chosenLanguage();
    keepVoice();
  });
</script>

<svelte:window
  onclickcapture={dropDoubleTap}
  onkeydowncapture={dropHeldEnter}
  ononline={keepVoice}
/>

<StorageWatch />

<svelte:boundary>
  {@render children()}
  {#snippet failed(error, reset)}
    {#await import('./ErrorPage.svelte') then { default: ErrorPage }}<ErrorPage
        {error}
        {reset}
      />{/await}
  {/snippet}
</svelte:boundary>

<InspectorHook />

{#if asking.open}
  {#await import('./Question.svelte') then { default: Question }}<Question />{/await}
{/if}
