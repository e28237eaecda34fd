<script lang="ts" module>
  import { FORMS, ringShape, type RingShape, type Size } from './ringShape';

  // Shapes are cached, because finding one is slow and the same ring returns after each private screen.
  const shapes: Record<string, { asked: string; shape: RingShape | null }> = {};

  function shapeOf(count: number, space: Size, form: keyof typeof FORMS): RingShape | null {
    const asked = `${count} ${space.width} ${space.height}`;
    if (shapes[form]?.asked !== asked)
      shapes[form] = { asked, shape: ringShape(count, space, FORMS[form]) };
    return shapes[form].shape;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import type { Seat } from '$lib/engine/game';

  import TableTop from './TableTop.svelte';

  interface Props {
    count: number;
    form?: keyof typeof FORMS;
    tile: Snippet<[Seat]>;
    /** What is shown in the middle of the ring. */
    children: Snippet;
  }
  let { count, form = 'token', tile, children }: Props = $props();

  /** In rem, all round the ring. */
  const MARGIN = 0.4;

  let space = $state.raw<Size>();
  // The count is derived separately, so that new props after a move do not lay the ring out again.
  const length = $derived(count);
  const shape = $derived((space && shapeOf(length, space, form)) ?? undefined);

  function measure(room: HTMLElement): () => void {
    let last = '';
    function read(): void {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      const [width, height] = [room.offsetWidth / rem, room.offsetHeight / rem];
      if (last === `${width} ${height}`) return;
      last = `${width} ${height}`;

      space = { width: width - 2 * MARGIN, height: height - 2 * MARGIN };
    }
    read();
    const observer = new ResizeObserver(read);
    observer.observe(room);
    return () => observer.disconnect();
  }

  const box = (x: number, y: number, { width, height }: Size): string =>
    `left:${x}rem;top:${y}rem;width:${width}rem;height:${height}rem`;

  function placeOf(index: number): string | undefined {
    const centre = shape?.places[index];
    if (!shape || !centre) return undefined;
    return box(centre.x - shape.seat.width / 2, centre.y - shape.seat.height / 2, shape.seat);
  }
</script>

<div class="room" {@attach measure}>
  {#if space}
    <div
      class={[
        shape ? 'ring' : 'grid',
        form,
        {
          few: length <= (form === 'token' ? 9 : 8),
          wide: shape && shape.middle.width > 1.25 * shape.middle.height
        }
      ]}
      style:inset={shape && `${MARGIN}rem`}
      style:--seat-width={shape && `${shape.seat.width}rem`}
      style:--seat-height={shape && `${shape.seat.height}rem`}
      style:--name-lines={(shape?.seat.height ?? 0) < 6.8 ? 1 : 2}
      style:--middle-width={shape && `${shape.middle.width}rem`}
      style:--middle-height={shape && `${shape.middle.height}rem`}
    >
      {#if shape}<TableTop {shape} raised={form === 'token'} />{/if}
      <div class="middle" style={shape && box(shape.middle.x, shape.middle.y, shape.middle)}>
        {@render children()}
      </div>
      <div class="seats" role="group" aria-label={t('stage.table')}>
        {#each { length }, index (index)}
          <div style={placeOf(index)}>{@render tile(index + 1)}</div>
        {/each}
      </div>
    </div>
  {/if}
</div>

<style>
  .room {
    position: relative;
    display: flex;
    flex: 1 1 0;
    min-height: 0;
    margin-bottom: env(safe-area-inset-bottom);
  }
  .middle,
  .seats > div {
    display: flex;
    min-width: 0;
  }
  .seats > div > :global(*) {
    flex: 1;
  }
  .ring,
  .ring .middle,
  .ring .seats > div {
    position: absolute;
    /* A change to one box lays out no other. */
    contain: size layout;
  }

  .grid {
    --seat-width: 5.6rem;
    --seat-height: 6rem;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.75rem;
    min-width: 0;
    padding: 0.25rem 0.5rem;
    overflow-y: auto;
  }
  .grid .middle {
    flex: none;
    border: 2px solid var(--rim);
    border-radius: 1.5rem;
    background: var(--cloth);
  }
  /* A picture gets part of the room that the seats leave, so it never pushes one off the screen. */
  @media (orientation: portrait) {
    .grid .middle:has(:global(.scenery)) {
      flex-grow: 0.8;
    }
  }
  .grid .seats {
    display: grid;
    grid-auto-rows: var(--seat-height);
    grid-template-columns: repeat(auto-fill, minmax(min(var(--seat-width), 100%), 1fr));
    gap: 0.35rem 0.25rem;
    padding-bottom: 0.5rem;
  }
  .grid.twoWay {
    --seat-width: 7rem;
    --seat-height: 4.25rem;
  }
  .grid.judged {
    --seat-width: 9.5rem;
    --seat-height: 3.15rem;
  }
  /* An upright phone has room for a small table in fewer columns. */
  @media (max-width: 36em) and (min-height: 45em) {
    .grid.few.token {
      --seat-width: 30vw;
      --seat-height: 7.25rem;
    }
    .grid.few.twoWay {
      --seat-width: 45vw;
      --seat-height: 5.25rem;
    }
  }
</style>
