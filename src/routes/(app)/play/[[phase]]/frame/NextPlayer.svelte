<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import Cover from '$lib/ui/pages/Cover.svelte';
  import { caption, namesOf, phaseName } from '$lib/messages/text/words';
  import type { RoundView } from '$lib/flow/round/layout';
  import { getBoard } from '$lib/play/board.svelte';
  import Marks from './Marks.svelte';

  let props: { round: RoundView } = $props();
  const { seat, round, rounds, place, players } = untrack(() => props.round);

  const board = getBoard();
  const { table } = $derived(board);
  const name = $derived(namesOf(table.seats, [seat]));
  const opening = $derived(table.lines.filter(({ kind }) => kind !== 'nextPlayer'));
</script>

<Cover title={t('round.passTo', { name })} night>
  <p class="eyebrow" data-next={seat}>
    {phaseName(table)}{#if rounds > 1}&nbsp;· {t('round.number', { round, rounds })}{/if}
    · {t('round.place', { place, players })}
  </p>
  <!-- This button is far from the one that ended the last player's turn. -->
  <button
    class="button main"
    disabled={!board.can({ type: 'takeTablet' })}
    onclick={() => board.send({ type: 'takeTablet' })}
  >
    <span>{t('round.itIsMe')}</span>
  </button>
  <p class="hint">
    {opening.length > 0
      ? opening.map((line) => caption(line, table.seats)).join(' ')
      : t('round.private')}
    {t('round.tapWhenYours', { button: t('round.itIsMe') })}
  </p>
  <Marks />
  <div class="row centred">
    <button class="button quiet" onclick={() => board.send({ type: 'pause' })}>
      {t('menu.pause')}
    </button>
    <button class="button quiet" onclick={() => (board.dialog = 'leavers')}>
      {t('leaver.menu')}
    </button>
    {#if board.can({ type: 'undo' })}
      <button class="button quiet" onclick={() => board.send({ type: 'undo' })}>
        {t('bar.undo')}
      </button>
    {/if}
  </div>
</Cover>
