<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Lays out the chart's picture, the `.now` panel and the list of events. */
  let { children }: { children: Snippet } = $props();
</script>

<div class="viewer">{@render children()}</div>

<style>
  .viewer {
    display: grid;
    flex: 1;
    grid-template: 'stage' minmax(22rem, 55dvh) 'now' auto 'events' 17rem / minmax(0, 1fr);
    gap: 0.6rem;
  }
  /* This covers the page's background, which would only show through the gaps. */
  .viewer::before {
    position: fixed;
    z-index: -1;
    inset: 0;
    background: var(--ink);
    content: '';
  }
  .viewer > :global(.now) {
    grid-area: now;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.75rem;
  }
  .viewer :global(.step) {
    font-weight: 600;
  }
  .viewer > :global(:last-child) {
    grid-area: events;
  }

  @media (min-width: 42rem) {
    .viewer {
      grid-template: 'stage stage' minmax(22rem, 1fr) 'now events' auto / 1fr 1fr;
    }
  }
  @media (min-width: 50rem) and (orientation: landscape) {
    .viewer {
      grid-template: 'stage now' auto 'stage events' minmax(9rem, 1fr) / minmax(0, 1fr) 19.5rem;
    }
  }
</style>
