<script lang="ts">
  import { cutAtFinds } from './search';

  let { text, query }: { text: string; query: string } = $props();
</script>

{#each cutAtFinds(text, query) as piece, index (index)}{#if index % 2}<mark>
      {piece}
    </mark>{:else}{piece}{/if}{/each}

<style>
  mark {
    border-radius: 0.2em;
    outline: 1px solid var(--gold);
    background: var(--main);
    color: var(--on-main);
  }
</style>
