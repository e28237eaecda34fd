<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Lays out one button for each player, with the seat's number in `<b>`. */
  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.35rem;
  }
  div :global(.button) {
    justify-content: start;
    padding-inline: 0.6rem;
    font-size: 0.9rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
  div :global(b) {
    flex: none;
    color: var(--gold);
  }
</style>
