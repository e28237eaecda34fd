<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { EMBLEMS } from '$lib/engine/art/emblem';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { phraseOf } from '$lib/messages/keys';
  import { getBoard } from '$lib/play/board.svelte';
  import { putAway } from '$lib/play/session';
  import { gameAddress } from '$lib/play/address';
  import { startRematch } from '$lib/setup/changePlayers';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import { turningTimes } from '$lib/ui/seats/finale';
  import Portrait from '$lib/ui/cards/portrait/Portrait.svelte';
  import { campClass, namesOf } from '$lib/messages/text/words';
  import Stage from '../frame/Stage.svelte';

  const MOST_IN_HAND = 5;

  const board = getBoard();
  const revealed = $derived(board.table.prompt === 'cards');
  const result = $derived(board.table.result);

  /** One card for each winning role, which appears when that seat's card turns over. */
  const hand = $derived.by(() => {
    const { table } = board;
    const times = turningTimes(table);
    const cards = (revealed && result ? result.winners : []).flatMap((seat) => {
      const role = table.seats[seat - 1]?.card?.role;
      return role ? [[role.id, { role, after: times[seat - 1] ?? 0 }] as const] : [];
    });
    return [...new Map(cards).values()].slice(0, MOST_IN_HAND);
  });

  async function leaveFor(path: '/' | '/setup/'): Promise<void> {
    if (path === '/setup/') await startRematch(board.id);
    await goto(resolve(path), { replaceState: true });
    await putAway();
  }

  const { scoring } = $derived(rulesOf(board.table));
  /** A tournament has its own next game, so its points take the place of a rematch. */
  const inTournament = $derived(!!scoring && board.isInTournament);

  const main = $derived.by(() => {
    if (!revealed) return { label: t('end.reveal'), run: () => board.send({ type: 'next' }) };
    return inTournament
      ? {
          label: t('protocol.title'),
          run: () => goto(resolve(gameAddress('/protocol/', board.id)))
        }
      : { label: t('end.rematch'), run: () => leaveFor('/setup/') };
  });
</script>

<Stage {main} lines={[]}>
  {#if result}
    {const names = $derived(namesOf(board.table.seats, result.winners))}
    <div class={['victory', campClass(result.ending), { crowded: names.length > 240 }]}>
      {#if hand.length > 0}
        <div class="hand">
          {#each hand as { role, after }, index (role.id)}
            <span
              class={campClass(role.side)}
              style:--tilt={index - (hand.length - 1) / 2}
              style:--after="{after + 0.3}s"
            >
              <Portrait of={role.figure} />
            </span>
          {/each}
        </div>
      {:else}
        <Emblem of={result.ending.trophy ?? EMBLEMS.laurels} size="var(--trophy)" />
      {/if}
      <h2 data-say={phraseOf(result.ending.says)}>{t(result.ending.says)}</h2>
    </div>

    {#if names}<p class={{ hint: names.length > 120 }}>{t('end.winners', { names })}</p>{/if}
  {/if}
  {#snippet others()}
    {#if revealed && scoring && !inTournament}<a
        class="button"
        href={resolve(gameAddress('/protocol/', board.id))}
      >
        {t('protocol.title')}
      </a>{/if}
    {#if revealed}<a class="button" href={resolve(gameAddress('/recap/', board.id))}>
        {t('recap.title')}
      </a><button class="button" onclick={() => leaveFor('/')}>
        {t('error.home')}
      </button>{/if}
  {/snippet}
</Stage>

<style>
  .victory {
    --trophy: min(
      var(--middle-height, 21rem) * 0.27 * var(--room, 1),
      var(--middle-width, 88vw) / 4.4,
      11rem
    );

    color: var(--side);
    animation: rise 0.8s ease-out;
  }
  .crowded {
    --trophy: 4rem;
  }
  .hand {
    display: flex;
    justify-content: center;
    padding-block: 0.5rem 0.9rem;
  }
  .hand span {
    width: calc(var(--trophy) * 0.78);
    height: var(--trophy);
    margin-inline: calc(var(--trophy) / -14);
    overflow: hidden;
    border: 2px solid var(--gold);
    border-radius: 0.5rem;
    transform: rotate(calc(var(--tilt) * 7deg));
    transform-origin: 50% 130%;
    animation: deal 0.4s var(--after) ease-out backwards;
  }
  h2 {
    font-size: calc(clamp(2.25rem, 6.5vmin, 4rem) * var(--room, 1));
  }
  @keyframes deal {
    from {
      opacity: 0;
      transform: translateY(2rem);
    }
  }
  @keyframes rise {
    from {
      scale: 0.7;
    }
  }
</style>
