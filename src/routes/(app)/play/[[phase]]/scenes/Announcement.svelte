<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { secondsLeft } from '$lib/play/clock.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import TurnedCard from '$lib/ui/cards/TurnedCard.svelte';
  import type { AnnouncementView } from '$lib/views/step';
  import Count from '../clock/Count.svelte';
  import Stage from '../frame/Stage.svelte';

  let { view }: { view: AnnouncementView } = $props();

  const board = getBoard();
  const seconds = secondsLeft(() => board.timer);
  const cards = $derived(board.table.lines.flatMap(({ card }) => card ?? []));
</script>

<Stage
  scenery={cards.length === 0 && !view.emblem}
  beside={cards.length === 1 || cards.length === 2}
  main={view.onward
    ? { label: t(view.onward), run: () => board.send({ type: 'next' }) }
    : undefined}
>
  {#if cards.length > 0}
    <div class={['row centred cards', { few: cards.length <= 2 }]} style:--count={cards.length}>
      {#each cards as card, index (index)}<TurnedCard {card} after={index * 0.9} />{/each}
    </div>
  {:else if seconds.current !== null}
    <Count seconds={seconds.current} />
  {:else if view.emblem}
    <span class="emblem"><Emblem of={view.emblem} size="4.5rem" /></span>
  {/if}
</Stage>

<style>
  .cards {
    container-type: inline-size;
    width: 100%;
  }
  /* Cards stand side by side while they stay readable. A card is 1.42 times as high as it is wide. */
  .cards > :global(*) {
    --card: clamp(
      min(10rem, 33dvh),
      min(
        var(--middle-height, 46dvh) * 0.5 * var(--room, 1),
        (100cqi / var(--count) - 0.5rem) * 1.41
      ),
      22rem
    );
    --card-width: max(15.5em, min(9.5rem, 100cqi / var(--count) - 0.5rem));
  }
  :global(.wide) .few {
    --high: min(var(--middle-height) - 7rem, var(--middle-width) * 0.8 / var(--count), 22rem);
    flex-wrap: nowrap;
    width: calc(var(--count) * (var(--high) * var(--room, 1) * 0.71 + 0.5rem));
  }
  :global(.wide) .few > :global(*) {
    --card: calc(var(--high) * var(--room, 1));
    --card-width: 15.5em;
  }
  .emblem {
    color: var(--gold);
  }
</style>
