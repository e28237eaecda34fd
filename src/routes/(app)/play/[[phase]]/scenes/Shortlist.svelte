<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { namesOf } from '$lib/ui/words';
  import { choiceAt } from '$lib/views/turn';
  import { namingsAt, shortlistAt } from '$lib/views/votes';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  let { children }: { children: Snippet } = $props();

  const board = getBoard();
  const listed = $derived(shortlistAt(board.live));
  const names = $derived(namesOf(board.table.seats, listed));

  board.lendSeats(() => ({ targets: choiceAt(board.snapshot).targets, picked: listed }));

  async function confirm(): Promise<void> {
    const { key } = board;
    const lone = {
      title: names,
      text: t('suspects.lone'),
      yes: t('suspects.confirm', { count: 1 })
    };
    if (listed.length !== 1 || (await asking.ask(lone)))
      board.answer({ type: 'play.confirm' }, key);
  }
</script>

<Stage
  main={{
    label: t(names ? 'suspects.confirm' : 'suspects.none', { count: listed.length }),
    run: confirm
  }}
>
  <p class={['display', { many: names.length > 80 }]}><bdi>{names}</bdi></p>
  <p class="hint">{t('suspects.hint')} {#if namingsAt(board.snapshot).length > 0}{t('first.tapVoter')}{/if}</p>
  {@render children()}
  {#snippet others()}
    {#if board.can({ type: 'play.back' })}
      <button class="button" onclick={() => board.answer({ type: 'play.back' })}>
        {t('suspects.backToVote')}
      </button>
    {/if}
  {/snippet}
</Stage>

<style>
  .display {
    background: var(--cloth);
    color: var(--killers);
    font-size: 1.75rem;
  }
    /* The seats are ticked too, so a long list gives way to the votes. */
  .many {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;

    font-size: 1.25rem;
  }
</style>
