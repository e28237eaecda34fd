<script lang="ts">
  import { DRAW, type Ending } from '$lib/engine/cards';
  import { t } from '$lib/messages/index.svelte';
  import { campClass, percent } from '../../messages/text/words';

  /** `share` runs from 0 to 1. */
  let { bars }: { bars: readonly { ending: Ending; share: number; count?: number }[] } = $props();

  /** Sides of one camp share a colour elsewhere, so here each but the first takes one of these. */
  const SPARE_COLOURS = ['#f2c14e', '#86d19a', '#f4a6d7', '#5fd3d0'];

  const repeats = $derived(
    bars
      .map(({ ending }) => ending)
      .filter(({ id }) => id !== DRAW.id)
      .filter((ending, index, all) => all.map(campClass).indexOf(campClass(ending)) < index)
  );
  const ownColour = (ending: Ending): string | undefined =>
    ending.id === DRAW.id ? 'var(--edge)' : SPARE_COLOURS[repeats.indexOf(ending)];
</script>

<dl>
  {#each bars as { ending, share, count } (ending.id)}
    <dt>{t(ending.name)}</dt>
    <dd class="bar {campClass(ending)}" style:--side={ownColour(ending)} style:--share={share}></dd>
    <dd>
      <b>{percent(share)}</b>
      {#if count !== undefined}<span class="hint">({count})</span>{/if}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(2rem, 1fr) auto;
    gap: 0.35rem 0.75rem;
    align-items: center;
  }
  .bar {
    height: 1.1rem;
    border-radius: 0.25rem;
    background: linear-gradient(var(--side) 0 0) 0 / calc(var(--share) * 100%) no-repeat
      var(--raised);
  }
  b {
    display: inline-block;
    min-width: 2.6em;
    margin-right: 0.3em;
    text-align: end;
  }
</style>
