<script lang="ts">
  // A part of a menu that stays shut until the host opens it, because players may be looking.
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
  let isOpen = $state(false);
</script>

<button class="button" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
  <EyeOff size="1.2em" />{title}<ChevronDown size="1.2em" class="chevron" />
</button>
{#if isOpen}<div class="stack">{@render children()}</div>{/if}

<style>
  [aria-expanded='true'] :global(.chevron) {
    rotate: 180deg;
  }
  div {
    padding: 0.6rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
  }
</style>
