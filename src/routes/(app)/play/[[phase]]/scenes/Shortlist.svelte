<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { namesOf } from '$lib/messages/text/words';
  import type { NamingView } from '$lib/views/step';
  import Stage from '../frame/Stage.svelte';

  let { view, children }: { view: NamingView; children: Snippet } = $props();

  const board = getBoard();
  const listed = $derived(view.suspects);
  const names = $derived(namesOf(board.table.seats, listed));

  async function confirm(): Promise<void> {
    const { key } = board;
    const lone = {
      title: names,
      text: t('suspects.lone'),
      yes: t('suspects.confirm', { count: 1 })
    };
    if (listed.length !== 1 || (await asking.ask(lone))) board.send({ type: 'confirm', at: key });
  }
</script>

<Stage
  main={{
    label: t(names ? 'suspects.confirm' : 'suspects.none', { count: listed.length }),
    run: confirm
  }}
>
  <p class={['display', { many: names.length > 80 }]}><bdi>{names}</bdi></p>
  <p class="hint">
    {t('suspects.hint')}
  </p>
  {@render children()}
  {#snippet others()}
    {#if board.can({ type: 'back' })}
      <button class="button" onclick={() => board.send({ type: 'back' })}>
        {t('suspects.backToVote')}
      </button>
    {/if}
  {/snippet}
</Stage>

<style>
  .display {
    background: var(--cloth);
    color: var(--killers);
    font-size: calc(1.75rem * var(--room, 1));
  }
  /* The chosen seats are ticked too, so a long list of names can shrink to leave room for the votes. */
  .many {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;

    font-size: 1.25rem;
  }
</style>
