<script lang="ts">
  import type { Role } from '$lib/engine/cards';
  import { t } from '$lib/messages/index.svelte';

  /** The voice calls an own role by this number. Built-in roles have none. */
  let { role }: { role: Role } = $props();
  const { number } = $derived(role);
</script>

{#if number}<span class="number" role="img" aria-label={t('say.ownRole', { number })}>
    {number}
  </span>{/if}

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border: 0.08em solid;
    border-radius: 50%;
    font-weight: 600;
    line-height: 1;
    overflow-wrap: normal;
  }
</style>
