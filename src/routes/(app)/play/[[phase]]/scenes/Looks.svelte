<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { namesOf } from '$lib/messages/text/words';
  import type { LooksView } from '$lib/views/step';
  import PhoneButtons from '../dialogs/PhoneButtons.svelte';
  import Stage from '../frame/Stage.svelte';
  import DealButtons from './DealButtons.svelte';

  const MOST_NAMED = 5;

  let { view }: { view: LooksView } = $props();

  const board = getBoard();

  const players = $derived(board.table.seats.filter(({ dead, hasLeft }) => !dead && !hasLeft));
  const waiting = $derived(players.filter(({ looks }) => looks === 0).map(({ seat }) => seat));

  const progress = $derived(
    t('round.progress', { looked: players.length - waiting.length, players: players.length })
  );

  async function ready(): Promise<void> {
    const { key } = board;
    const text =
      waiting.length > MOST_NAMED
        ? progress
        : t('round.earlyText', { names: namesOf(board.table.seats, waiting) });
    if (
      waiting.length > 0 &&
      !(await asking.ask({ title: t('round.earlyTitle'), text, yes: t('round.early') }))
    )
      return;
    board.send({ type: 'ready', at: key });
  }
</script>

<Stage
  scenery
  lines={waiting.length === 0 ? [] : undefined}
  main={{ label: t('round.ready'), run: ready }}
>
  {#if !view.isDeal && waiting.length > 0}<p class="hint">{t('round.tapYourName')}</p>{/if}
  <p class={{ display: waiting.length === 0 }} role="status">
    {waiting.length === 0 && view.afterLooks ? t(view.afterLooks) : progress}
  </p>
  {#if view.isDeal && board.table.redeals > 0}<p class="warning">
      {t('deal.redeals', { count: board.table.redeals })}
    </p>{/if}
  {#snippet others()}
    <PhoneButtons />
    {#if view.isDeal}<DealButtons hasLesson={view.hasLesson} />{/if}
  {/snippet}
</Stage>

<style>
  .display {
    font-size: 2rem;
  }
</style>
