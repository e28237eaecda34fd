<script lang="ts">
  import { untrack } from 'svelte';
  import { EMBLEMS } from '$lib/engine/emblem';
  import { callerEmblem } from '$lib/engine/ruleSet';
  import { rulesOf } from '$lib/machines/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { secondsLeft } from '$lib/play/clock.svelte';
  import Emblem from '$lib/ui/Emblem.svelte';
  import TurnedCard from '$lib/ui/TurnedCard.svelte';
  import { namesOf } from '$lib/ui/words';
  import { awakeAt } from '$lib/views/host';
  import { stepAfter } from '$lib/views/pace';
  import { secretAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';
  import Count from './Count.svelte';

  const board = getBoard();
  const step = untrack(() => board.step);
  const seconds = secondsLeft(() => board.timer);
  const cards = $derived(board.table.lines.flatMap(({ card }) => card ?? []));
  const waitsForTap = $derived(
    !board.byTablet || (step.prompt === 'announce' && step.goesOnAfter === undefined)
  );
  const onward = untrack(() => {
    if (step.eyes === 'closing') return 'stage.asleep';
    const after = stepAfter(board.live);
    if (step.eyes === 'closed' && after?.phase === 'day') return 'stage.morning';
    return after?.eyes === 'closing' ? 'village.start' : 'stage.next';
  });
  const emblem = $derived(
    (step.eyes === 'caller' && callerEmblem(rulesOf(board.table), step.caller)) || EMBLEMS.moon
  );
  const hostOnly = $derived.by(() => {
    if (step.prompt !== 'meet') return step.note && t(step.note);
    return t('host.awake', { names: namesOf(board.table.seats, awakeAt(board.snapshot)) });
  });
</script>

<Stage
  {hostOnly}
  secret={step.prompt === 'pick' ? secretAt(board.snapshot) : null}
  scenery={cards.length === 0 &&
    (step.phase !== 'night' || (!board.byTablet && step.eyes !== 'caller'))}
  beside={cards.length === 1 || cards.length === 2}
  main={waitsForTap ? { label: t(onward), run: () => board.next() } : undefined}
>
  {#if cards.length > 0}
    <div class={['row centred cards', { few: cards.length <= 2 }]} style:--count={cards.length}>
      {#each cards as card, index (index)}<TurnedCard {card} after={index * 0.9} />{/each}
    </div>
  {:else if seconds.current !== null}
    <Count seconds={seconds.current} />
  {:else if step.phase === 'night' && (board.byTablet || step.eyes === 'caller')}
    <span class="emblem"><Emblem of={emblem} size="4.5rem" /></span>
  {/if}
</Stage>

<style>
  .cards {
    container-type: inline-size;
    width: 100%;
  }
  /* Side by side, for as long as they can be read. A card is 1.42 times as high as it is wide. */
  .cards > :global(*) {
    --card: clamp(
      min(10rem, 33dvh),
      min(
        var(--middle-height, 60dvh) * 0.5 * var(--room, 1),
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
