<script lang="ts">
  import { asking } from '$lib/platform/question.svelte';
  import { t } from '$lib/messages/index.svelte';

  import { namesOf } from '$lib/ui/words';
  import { lessonFor } from '$lib/views/teaching';
  import { goesRound } from '$lib/views/passing';
  import { getBoard } from '../board.svelte';
  import ChangePlayers from '../ChangePlayers.svelte';
  import Stage from '../Stage.svelte';

  const MOST_NAMED = 5;

  const board = getBoard();
  const { key, step } = board;
  const dealing = step.prompt === 'deal';
  const teaches = dealing && lessonFor(board.live).length > 0;

  const players = $derived(board.table.seats.filter(({ dead }) => !dead));
  const waiting = $derived(players.filter(({ looks }) => looks === 0).map(({ seat }) => seat));

  const progress = $derived(
    t('round.progress', { looked: players.length - waiting.length, players: players.length })
  );

  board.lendSeats(() => ({
    targets: players.map(({ seat }) => seat),
    picked: [],
    pick: (seat) => board.send({ type: 'look', seat, again: false })
  }));

  async function ready(): Promise<void> {
    const text =
      waiting.length > MOST_NAMED
        ? progress
        : t('round.earlyText', { names: namesOf(board.table.seats, waiting) });
    if (
      waiting.length > 0 &&
      !(await asking.ask({ title: t('round.earlyTitle'), text, yes: t('round.early') }))
    )
      return;
    if (dealing && board.speaks && !goesRound(board.live)) board.send({ type: 'soundCheck' });
    else board.answer({ type: 'play.next' }, key);
  }

  async function again(): Promise<void> {
    if (
      await asking.ask({
        title: t('deal.againTitle'),
        text: t('deal.againText'),
        yes: t('deal.again')
      })
    ) {
      board.answer({ type: 'play.dealAgain' }, key);
    }
  }
</script>

<Stage
  scenery
  lines={waiting.length === 0 ? [] : undefined}
  main={{ label: t('round.ready'), run: ready }}
>
  <p class={{ display: waiting.length === 0 }} role="status">
    {waiting.length === 0 && !board.byTablet ? t('round.toHost') : progress}
  </p>
  {#if dealing && board.table.redeals > 0}<p class="warning">
      {t('deal.redeals', { count: board.table.redeals })}
    </p>{/if}
  {#snippet others()}
    {#if teaches}
      <button class="button" onclick={() => board.send({ type: 'howToPlay' })}>
        {t('how.title')}
      </button>
    {/if}
    {#if dealing}<button class="button" onclick={again}>{t('deal.again')}</button><ChangePlayers
      />{/if}
  {/snippet}
</Stage>

<style>
  .display {
    font-size: 2rem;
  }
</style>
