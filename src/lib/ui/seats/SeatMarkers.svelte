<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Eye from '@lucide/svelte/icons/eye';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import Emblem from '../cards/Emblem.svelte';
  import type { Marker } from './markers';

  let { markers }: { markers: readonly Marker[] } = $props();
</script>

<span class="markers">
  {#each markers as { look, emblem, figure, says }, index (index)}
    {#if look}
      <span class="marker {look}" title={emblem && says} aria-hidden="true">
        {#if emblem}
          <Emblem of={emblem} size={look === 'title' || look === 'office' ? '1.1em' : undefined} />
        {:else if look === 'ticked'}
          <Check size="1em" strokeWidth={3.5} />
        {:else if look === 'phone'}
          <Smartphone size="1em" />
        {:else if look === 'peeked'}
          <Eye size="1em" />
        {/if}{figure}
      </span>
    {/if}
    {#if says}<span class="unseen">{says}</span>{/if}
  {/each}
</span>

<style>
  /* Down the token's right side, and then in a second column over it. */
  .markers {
    position: absolute;
    top: 0;
    right: max(0px, 50% - var(--token) / 2 - 1.1em);
    display: flex;
    flex-flow: column wrap-reverse;
    place-content: flex-start;
    gap: 1px;
    width: 100%;
    height: max(var(--token), 3.3em);
    font-size: calc(var(--type) * 0.88);
    pointer-events: none;
  }
  .marker {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 1.6em;
    height: 1.6em;
    border: 1px solid var(--ink);
    border-radius: 0.8em;
    font-weight: 600;
    line-height: 1;
    white-space: nowrap;
    pointer-events: auto;
  }
  .votes,
  .peeked {
    background: var(--blood);
    color: #fff;
  }
  .votes,
  .office {
    font-size: 1.15em;
  }
  .named {
    padding-inline: 0.25em;
    border-color: var(--killers);
    background: var(--raised);
    color: var(--killers);
  }
  .ticked,
  .office,
  .laurels {
    border-color: var(--gold);
    background: var(--main);
    color: var(--on-main);
  }
  .title,
  .phone {
    border: 2px solid var(--gold);
    background: var(--raised);
    color: var(--gold);
  }
  .tonight {
    border-radius: 0.3em;
    background: var(--text);
    color: var(--ink);
  }
  .caution {
    border-color: var(--warning);
    border-radius: 0.2em;
    background: var(--raised);
    color: var(--warning);
  }
</style>
