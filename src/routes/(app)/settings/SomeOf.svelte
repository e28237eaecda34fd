<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/messages/index.svelte';

  /** A list that starts short, because a backup may hold thousands of games. */
  let { title, items, item }: { title: string; items: readonly Item[]; item: Snippet<[Item]> } =
    $props();
  let shown = $state(5);
</script>

<section>
  <h3 class="eyebrow">{title}</h3>
  <ul>
    {#each items.slice(0, shown) as each (each)}<li>{@render item(each)}</li>{/each}
  </ul>
  {#if shown < items.length}
    <button class="button" onclick={() => (shown *= 5)}>{t('import.more')}</button>
  {/if}
</section>

<style>
  section {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    padding-block: 0.5rem;
  }
  li:last-child {
    padding-bottom: 0;
  }
</style>
