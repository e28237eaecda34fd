<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { draftFrom } from '$lib/setup/draft.svelte';
  import { session } from '$lib/play/session.svelte';
  import { t } from '$lib/messages/index.svelte';
  import Emblem from '$lib/ui/Emblem.svelte';
  import { namesOf } from '$lib/ui/words';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const { game } = getBoard();
  const revealed = game.step.name === 'cards';
  const result = $derived(game.table.result);

  async function leaveFor(path: '/' | '/setup/'): Promise<void> {
    if (path === '/setup/') draftFrom(game.record);
    await goto(resolve(path), { replaceState: true });
    await session.clear();
  }

  const main = $derived(
    revealed
      ? { label: t('end.rematch'), run: () => leaveFor('/setup/') }
      : { label: t('end.reveal'), run: () => game.next() }
  );
</script>

<Stage {main} lines={[]}>
  {#if result}
    <div class="victory side-{result.side}">
      <Emblem of="laurels" size="clamp(3rem, 12dvh, 9rem)" />
      <h2 data-say="say.wins.{result.side}">{t(`say.wins.${result.side}`)}</h2>
    </div>
    {const names = $derived(namesOf(game.table.seats, result.winners))}
    {#if names}<p class={{ hint: names.length > 120 }}>{t('end.winners', { names })}</p>{/if}
  {/if}
  {#snippet others()}
    {#if revealed}<a class="button" href={resolve(`/recap/?game=${encodeURIComponent(game.id)}`)}>
        {t('recap.title')}
      </a><button class="button" onclick={() => leaveFor('/')}>
        {t('error.home')}
      </button>{/if}
  {/snippet}
</Stage>

<style>
  .victory {
    color: var(--side);
    animation: rise 0.8s ease-out;
  }
  h2 {
    font-size: clamp(2.25rem, 7.5vmin, 4.5rem);
  }
  @keyframes rise {
    from {
      scale: 0.7;
    }
  }
</style>
