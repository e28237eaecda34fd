<script lang="ts">
  import type { Snippet } from 'svelte';
  import Village from './Village.svelte';

  /** A whole page with no secrets on it. */
  let {
    title,
    night = false,
    children
  }: { title: string; night?: boolean; children: Snippet } = $props();
</script>

<Village time={night ? 'night' : 'evening'} backdrop />
<main class={['cover stack', { night }]}>
  <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{title}</h1>
  {@render children()}
</main>

<style>
  main {
    gap: 1rem;
    align-items: center;
    justify-content: center;
    max-width: 40rem;
    min-height: 100dvh;
    margin: auto;
    padding: 1rem 1rem 32dvh;
    text-align: center;
  }
  h1 {
    font-size: clamp(2rem, 6vmin, 3.25rem);
  }
  main :global(.main) {
    min-width: min(18rem, 100%);
  }
</style>
