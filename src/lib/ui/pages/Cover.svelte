<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sky from '../scenery/Sky.svelte';
  import Skyline from '../scenery/Skyline.svelte';
  import '../scenery/table.css';

  /** A whole page with no secrets on it. */
  let {
    title,
    night = false,
    children
  }: { title: string; night?: boolean; children: Snippet } = $props();
  const time = $derived(night ? 'night' : 'evening');
</script>

<Sky {time} />
<main class={['cover stack', { night }]}>
  <div><Skyline {time} /></div>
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
    padding: 1rem 1rem 12dvh;
    text-align: center;
  }
  div {
    width: 100%;
    height: min(10rem, 24vw, 18dvh);
  }
  h1 {
    font-size: clamp(2rem, 6vmin, 3.25rem);
  }
  main :global(.main) {
    min-width: min(18rem, 100%);
  }
</style>
