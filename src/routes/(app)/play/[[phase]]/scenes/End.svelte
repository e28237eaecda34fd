<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { rosterOrNobody } from '$lib/club/roster';
  import { todaysNames } from '$lib/club/spelling';
  import { gameAddress } from '$lib/record/address';
  import { draftFrom } from '$lib/setup/draft.svelte';
  import { putAway, recordHeld } from '$lib/play/session';
  import { EMBLEMS } from '$lib/engine/emblem';
  import { rulesOf } from '$lib/machines/ruleSets';
  import { phraseOf } from '$lib/messages/keys';
  import { t } from '$lib/messages/index.svelte';
  import Emblem from '$lib/ui/Emblem.svelte';
  import { campClass, namesOf } from '$lib/ui/words';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const board = getBoard();
  const revealed = $derived(board.step.prompt === 'cards');
  const result = $derived(board.table.result);

  async function leaveFor(path: '/' | '/setup/'): Promise<void> {
    const record = recordHeld(board.id);
    if (record && path === '/setup/')
      draftFrom(record, todaysNames(record.players, await rosterOrNobody()));
    await goto(resolve(path), { replaceState: true });
    await putAway();
  }

  const { scoring } = $derived(rulesOf(board.live.record));
  /** A tournament has its own next game, so its points take the place of a rematch. */
  const inTournament = $derived(!!scoring && !!recordHeld(board.id)?.tournamentId);

  const main = $derived.by(() => {
    if (!revealed) return { label: t('end.reveal'), run: () => board.next() };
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
    <div class="victory {campClass(result.ending)}">
      <Emblem of={EMBLEMS.laurels} size="clamp(3rem, 12dvh, 9rem)" />
      <h2 data-say={phraseOf(result.ending.says)}>{t(result.ending.says)}</h2>
    </div>
    {const names = $derived(namesOf(board.table.seats, result.winners))}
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
