<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { draft } from '$lib/setup/draft.svelte';
  import { isTaken, moved } from '$lib/setup/seating';
  import type { Point } from '$lib/ui/seats/ringShape';
  import TableTop from '$lib/ui/seats/TableTop.svelte';
  import Chair from './Chair.svelte';
  import { dragSeats } from './dragging';
  import { nearestPlace, type SeatLayout } from './seatLayout';

  interface Props {
    plan: SeatLayout;
    /** The names as they are shown, and what is wrong with each. */
    players: readonly string[];
    problems: readonly (string | undefined)[];
    /** How often the seats have been shuffled. Each change replays the tokens' animation. */
    shuffles: number;
    onopen(index: number): void;
    onmove(from: number, to: number): void;
    onremove(index: number): void;
  }
  let { plan, players, problems, shuffles, onopen, onmove, onremove }: Props = $props();

  const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

  let drag: { from: number; to: number; at: Point } | null = $state.raw(null);
  let gap: HTMLElement | undefined = $state();

  /** For each place, the index of whoever would sit there if the drag ended now. */
  const order = $derived.by(() => {
    const indexes = players.map((_, index) => index);
    return drag ? moved(indexes, drag.from, drag.to) : indexes;
  });

  const shift = (centre: Point = { x: 0, y: 0 }): string =>
    `translate(${centre.x - plan.seat.width / 2}rem, ${centre.y - plan.seat.height / 2}rem)`;

  const draggable = (room: HTMLElement): (() => void) =>
    dragSeats(room, {
      over(from, { x, y }) {
        const { left, top, width } = room.getBoundingClientRect();
        const { space, seat } = plan;
        const rem = width / space.width;
        // The dragged seat is kept inside the room, which would otherwise grow under the finger.
        const within = (value: number, half: number, whole: number): number =>
          Math.min(whole - half, Math.max(half, value));
        const at = {
          x: within((x - left) / rem, seat.width / 2, space.width),
          y: within((y - top) / rem, seat.height / 2, space.height)
        };
        // Dragging near the edge scrolls more seats into sight.
        if (!plan.surroundsControls) gap?.scrollIntoView({ block: 'nearest' });
        drag = { from, to: nearestPlace(plan, at), at };
      },
      drop() {
        if (drag && drag.from !== drag.to) onmove(drag.from, drag.to);
        drag = null;
      },
      cancel: () => (drag = null)
    });

  function onkeydown(index: number, event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.key === 'Delete' || event.key === 'Backspace') onremove(index);
    else if (step && event.shiftKey)
      onmove(index, (index + step + players.length) % players.length);
    else return;
    event.preventDefault();
  }
</script>

<div
  class={['room', { dragging: drag, thrown: shuffles > 0 }]}
  style:height="{plan.space.height}rem"
  style:--seat-width="{plan.seat.width}rem"
  style:--seat-height="{plan.seat.height}rem"
  style:--centre={shift({ x: plan.space.width / 2, y: plan.space.height / 2 })}
  role="group"
  aria-label={t('stage.table')}
  {@attach draggable}
>
  {#if plan.ring}<TableTop shape={plan.ring} raised />{/if}
  {#if drag}<div
      class="gap"
      style:transform={shift(plan.places[drag.to])}
      bind:this={gap}
    ></div>{/if}
  {#key shuffles}
    {#each players as player, index (index)}
      {const place = $derived(order.indexOf(index))}
      {const lifted = $derived(drag?.from === index)}
      <div class={{ lifted }} style:transform={shift(lifted ? drag?.at : plan.places[place])}>
        <Chair
          data-chair={index + 1}
          aria-haspopup="dialog"
          aria-keyshortcuts="Shift+ArrowLeft Shift+ArrowRight Delete"
          number={place + 1}
          {player}
          {lifted}
          empty={!isTaken(draft.names[index] ?? '')}
          problem={problems[index]}
          onclick={() => onopen(index)}
          onkeydown={(event) => onkeydown(index, event)}
        />
      </div>
    {/each}
  {/key}
</div>

<style>
  .room {
    position: relative;
  }
  .room > div {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--seat-width);
    height: var(--seat-height);
  }
  .gap {
    border: 2px dashed var(--edge);
    border-radius: 1rem;
    scroll-margin: 2rem;
  }
  .dragging > div:not(.lifted, .gap) {
    transition: transform 0.15s;
  }
  .lifted {
    z-index: 2;
  }
  .thrown > div:not(.gap) {
    animation: thrown 0.45s ease-out;
  }
  @keyframes thrown {
    from {
      transform: var(--centre);
    }
  }
</style>
