<script lang="ts">
  import { dealAgain } from '$lib/play/changes';
  import { asking } from '$lib/platform/question.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { fairDraw } from '$lib/platform/chance';
  import { namesOf } from '$lib/ui/words';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const MOST_NAMED = 5;

  const board = getBoard();
  const { game } = board;
  const { key } = game;
  const dealing = game.step.name === 'deal';

  const players = $derived(game.table.seats.filter(({ death }) => !death));
  const waiting = $derived(players.filter(({ looks }) => looks === 0).map(({ seat }) => seat));

  const progress = $derived(
    t('round.progress', { looked: players.length - waiting.length, players: players.length })
  );

  board.lendSeats(() => ({
    targets: players.map(({ seat }) => seat),
    picked: [],
    pick: (seat) => board.show({ kind: 'look', seat, again: false })
  }));

  async function ready(): Promise<void> {
    const text =
      waiting.length > MOST_NAMED
        ? progress
        : t('round.earlyText', { names: namesOf(game.table.seats, waiting) });
    if (
      waiting.length > 0 &&
      !(await asking.ask({ title: t('round.earlyTitle'), text, yes: t('round.early') }))
    )
      return;
    if (dealing && game.narrator.speaks) board.show({ kind: 'soundCheck' });
    else await game.next(key);
  }

  async function again(): Promise<void> {
    if (
      await asking.ask({
        title: t('deal.againTitle'),
        text: t('deal.againText'),
        yes: t('deal.again')
      })
    ) {
      await game.change(dealAgain(fairDraw), key);
    }
  }
</script>

<Stage lines={waiting.length === 0 ? [] : undefined} main={{ label: t('round.ready'), run: ready }}>
  <p class={{ display: waiting.length === 0 }} role="status">
    {waiting.length === 0 && !game.byTablet ? t('round.toHost') : progress}
  </p>
  {#if dealing && game.table.redeals > 0}<p class="warning">
      {t('deal.redeals', { count: game.table.redeals })}
    </p>{/if}
  {#snippet others()}
    {#if dealing}<button class="button" onclick={again}>{t('deal.again')}</button>{/if}
  {/snippet}
</Stage>

<style>
  .display {
    font-size: 2rem;
  }
</style>
