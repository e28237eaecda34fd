<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import Emblem from '$lib/ui/Emblem.svelte';
  import RoleCard from '$lib/ui/RoleCard.svelte';
  import { namesOf } from '$lib/ui/words';
  import { hostView } from '$lib/views/host';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const { game } = getBoard();
  const { name, caller } = game.step;

  const cards = $derived(game.table.lines.flatMap(({ card }) => card ?? []));
  const narratorGoesOn = $derived(game.byTablet && name !== 'outcome' && name !== 'mourned');
  const hostOnly = $derived.by(() => {
    if (name === 'pretend') return t('host.pretend');
    return name === 'meet'
      ? t('host.awake', { names: namesOf(game.table.seats, hostView(game.snapshot).awake) })
      : undefined;
  });
</script>

<Stage
  {hostOnly}
  main={narratorGoesOn ? undefined : { label: t('stage.next'), run: () => game.next() }}
>
  {#if cards.length > 0}
    <div class="row centred cards">
      {#each cards as card, index (index)}<div><RoleCard {card} /></div>{/each}
    </div>
  {:else if game.countdown.seconds !== null}
    <p class="display count" role="timer">{game.countdown.seconds}</p>
  {:else if game.table.phase === 'night'}
    <span class="emblem">
      <Emblem of={name === 'sleep' ? 'moon' : (caller ?? 'moon')} size="4.5rem" />
    </span>
  {/if}
</Stage>

<style>
  .cards {
    --card: clamp(10rem, 30dvh, 22rem);
    perspective: 40rem;
  }
  .cards div {
    animation: turn-up 0.7s ease-out;
  }
  .count {
    font-size: 4rem;
  }
  .emblem,
  .count {
    color: var(--gold);
  }
  @keyframes turn-up {
    from {
      rotate: y 90deg;
      scale: 1.25;
    }
  }
</style>
