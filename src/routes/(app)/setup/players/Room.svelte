<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import type { Point, Size } from '$lib/ui/seats/ringShape';
  import Skyline from '$lib/ui/scenery/Skyline.svelte';
  import { daylight } from '$lib/ui/scenery/timeOfDay';
  import { seatLayout, type SeatLayout } from './seatLayout';

  interface Props {
    count: number;
    /**
     * The name field and tools, in the ring's middle or above the seats. They are never recreated,
     * so typing is not interrupted.
     */
    controls: Snippet;
    note: Snippet;
    seats: Snippet<[SeatLayout]>;
  }
  let { count, controls, note, seats }: Props = $props();

  /** A middle this many rem tall has room for the skyline above the controls. */
  const TALL = 19;

  let room = $state.raw<Size>();
  const length = $derived(count);
  const plan = $derived(room && seatLayout(length, room));
  const middle = $derived(plan?.ring?.middle);
  /** Where there is nothing to scroll, a finger drags a seat at once. */
  const fits = $derived(plan?.surroundsControls && plan.space.height === room?.height);

  function measure(gauge: HTMLElement): () => void {
    function read(): void {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      const [width, height] = [gauge.offsetWidth / rem, gauge.offsetHeight / rem];
      if (width !== room?.width || height !== room.height) room = { width, height };
    }
    const observer = new ResizeObserver(read);
    observer.observe(gauge);
    return () => observer.disconnect();
  }

  /** The box is placed from the bottom, which stays put whatever is above the seats. */
  const box = ({ x, y, width, height }: Point & Size, whole: number): string =>
    `left:${x}rem;bottom:${whole - y - height}rem;width:${width}rem;height:${height}rem`;
  const inMiddle = $derived(plan && middle && box(middle, plan.space.height));
</script>

<section aria-label={t('setup.players')} aria-busy={!plan}>
  <div class="gauge" {@attach measure}></div>
  <div
    class={['seating', daylight(), plan?.surroundsControls ? 'round' : middle ? 'beneath' : 'rows']}
    style:--seat-touch={fits ? 'none' : 'pan-y pinch-zoom'}
  >
    <div class="controls" style={plan?.surroundsControls ? inMiddle : undefined}>
      {#if plan?.surroundsControls && middle && middle.height >= TALL}<div class="town">
          <Skyline time={daylight()} />
        </div>{/if}
      {@render controls()}
      <div class="note" style={plan?.surroundsControls ? undefined : inMiddle}>
        {@render note()}
      </div>
    </div>
    {#if plan}{@render seats(plan)}{/if}
  </div>
</section>

<style>
  section,
  .seating {
    position: relative;
  }
  /* This invisible box measures the space that the ring may use. */
  .gauge {
    position: absolute;
    width: 100%;
    height: var(--room);
    visibility: hidden;
  }
  .seating,
  .controls {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
  }
  .controls {
    padding: 0.4rem 0.6rem 0.1rem;
    border: 2px solid var(--rim);
    border-radius: 1.25rem;
    background: var(--cloth);
  }
  .note {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.5rem;
    align-content: center;
    align-items: center;
    justify-content: center;
    min-height: var(--target);
    text-align: center;
  }
  .town {
    flex: 0 1 7rem;
    min-height: 0;
  }
  /* The controls lie over the seats' area, and under a token that is being dragged. */
  .round .controls,
  .beneath .note {
    position: absolute;
    z-index: 1;
  }
  .round .controls {
    align-items: center;
    justify-content: center;
    padding: 0;
    border: 0;
    background: none;
  }
  .round .controls > :global(:not(.unseen)) {
    width: min(25rem, 100%);
  }
  .beneath .note > :global(.hint) {
    flex: 0 1 12rem;
  }
  .rows {
    padding-bottom: 0.5rem;
    border-radius: 1.25rem;
    background: var(--cloth);
    box-shadow: inset 0 0 0 2px var(--rim);
  }
  .rows .controls {
    border-color: transparent;
    background: none;
  }
  /* On a low screen the hint gives its room to the names. */
  @media (height < 46rem) {
    .rows .note:not(:has(:global(button))) {
      display: none;
    }
  }
</style>
