<script lang="ts">
  import type { Snippet } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { t } from '$lib/messages/index.svelte';
  import type { Seat } from '$lib/engine/game';
  import { grown, ringShape } from './ringShape';

  interface Props {
    count: number;
    /** The height taken by whatever else is on screen, in rem. */
    reserved?: number;
    /** The seats take all the room that the middle can spare, to be read from across the table. */
    roomy?: boolean;
    tile: Snippet<[Seat]>;
    /** Stands in the middle. */
    children: Snippet;
  }
  let { count, reserved = 3.5, roomy = false, tile, children }: Props = $props();

  const SIDES = ['top', 'right', 'bottom', 'left'];
  const shape = $derived.by(() => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const { paddingLeft, paddingRight } = getComputedStyle(document.body);
    const notches = parseFloat(paddingLeft) + parseFloat(paddingRight);
    const across = ((innerWidth.current ?? 0) - notches) / rem - 1.2;
    const down = (innerHeight.current ?? 0) / rem - reserved - 1;
    const usual = ringShape(count, across, down);
    return usual && roomy ? grown(usual, across, down) : usual;
  });
  const sides = $derived.by(() => {
    const seats = Array.from({ length: count }, (_, index) => index + 1);
    return (shape?.sides ?? [count]).map((length) => seats.splice(0, length));
  });
</script>

<div
  class={[shape ? 'ring' : 'grid', { few: roomy && count <= 8 }]}
  style:--seat-width={shape && `${shape.width}rem`}
  style:--seat-height={shape && `${shape.height}rem`}
>
  <div class="middle">{@render children()}</div>
  <div class="seats" role="group" aria-label={t('stage.table')}>
    {#each sides as side, index (index)}
      <div class={shape ? SIDES[index] : 'all'}>
        {#each side as seat (seat)}{@render tile(seat)}{/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .ring {
    position: relative;
    display: grid;
    flex: 1;
    gap: 0.4rem;
    min-height: 0;
    margin: 0.4rem 0.6rem max(0.6rem, env(safe-area-inset-bottom));
    grid-template:
      'top top top' var(--seat-height) 'left middle right' minmax(0, 1fr)
      'bottom bottom bottom' var(--seat-height)
      / var(--seat-width) minmax(0, 1fr) var(--seat-width);
  }
  .ring .seats {
    display: contents;
  }
  .ring .seats > div {
    display: flex;
    justify-content: space-evenly;
  }
  .ring .seats > div > :global(*) {
    flex: none;
    width: var(--seat-width);
    height: var(--seat-height);
  }
  .middle {
    display: flex;
    grid-area: middle;
    min-width: 0;
    border: 1px solid color-mix(in srgb, var(--gold) 28%, transparent);
    border-radius: 2.5rem;
    background: color-mix(in srgb, var(--ink) 72%, transparent);
  }
  .top {
    grid-area: top;
  }
  .right {
    flex-direction: column;
    grid-area: right;
  }
  .bottom {
    flex-direction: row-reverse;
    grid-area: bottom;
  }
  .left {
    flex-direction: column-reverse;
    grid-area: left;
  }

  .grid {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.75rem;
    min-height: 0;
    padding: 0.25rem 0.5rem;
    overflow-y: auto;
  }
  /* Seats cover the village here, and a bright moon would only glare between them. */
  .grid::before {
    position: fixed;
    inset: 0;
    z-index: -1;
    background: color-mix(in srgb, var(--ink) 80%, transparent);
    content: '';
  }
  .grid .middle {
    flex: none;
    border-radius: 1rem;
  }
  .all {
    display: grid;
    grid-auto-rows: minmax(4.25rem, auto);
    grid-template-columns: repeat(auto-fill, minmax(min(7rem, 100%), 1fr));
    gap: 0.5rem 0.35rem;
    padding-bottom: 0.5rem;
  }
  /* An upright phone has room for a small table in two columns. */
  @media (max-width: 36em) and (min-height: 45em) {
    .few .all {
      --seat-width: 46vw;
      --seat-height: 5.25rem;
      grid-auto-rows: minmax(var(--seat-height), auto);
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
