<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '$lib/engine/game';
  import type { Conduct } from '$lib/engine/ruleSet';
  import { t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { conductAt, countsWarnings } from '$lib/views/allowed';
  import { seatMenuView } from '$lib/views/seatMenu';
  import { getBoard } from './board.svelte';
  import { refuseQuietly } from './judge/refusal';
  import SeatPage from './notebook/SeatPage.svelte';
  import SeatName from './SeatName.svelte';
  import Warnings from './Warnings.svelte';
  import WrongCard from './WrongCard.svelte';

  let props: { seat: Seat; onclose: () => void } = $props();
  const { seat, onclose } = untrack(() => props);

  const board = getBoard();
  const player = $derived(board.table.seats[seat - 1]);
  const menu = $derived(seatMenuView(board.live, seat, board.showsSecrets));
  const byDay = $derived(board.table.phase === 'day');
  const conduct = $derived(
    board.byTablet && !byDay
      ? []
      : menu.conduct.filter(
          ({ move }) => !board.is('condemned') || board.can({ type: 'play.move', move })
        )
  );

  async function record({ move, name, warning }: Conduct): Promise<void> {
    const { key } = board;
    const title = t('conduct.title', { name: player?.name ?? '', conduct: t(name) });
    const isAllowed = conductAt(board.live.position, seat).some((each) => each.name === name);
    onclose();
    if (!(await asking.ask({ title, text: t(warning), yes: t('conduct.confirm') }))) return;
    if (isAllowed) board.answer({ type: 'play.move', move }, key);
    else await refuseQuietly(board, seat);
  }
</script>

<Dialog title="{seat} · {player?.name}" {onclose}>
  {#if menu.cause}<p class="hint">{t(menu.cause)}</p>{/if}
  {#if countsWarnings(board.live) && !player?.dead}<Warnings {seat} />{/if}
  {#each conduct as each (each.name)}
    <button class="button" onclick={() => record(each)}>{t(each.name)}</button>
  {:else}
    {#if !player?.dead && !player?.byNumber && board.table.phase !== 'end'}<p class="hint">
        {t(board.is('condemned') ? 'seat.afterLastWords' : 'seat.later')}
      </p>{/if}
  {/each}
  {#if byDay && !player?.dead}
    <button class="button" onclick={() => board.send({ type: 'look', seat, again: true })}>
      {t('seat.lookAgain')}
    </button>
    <p class="hint">{t('seat.lookAgainText')}</p>
  {/if}
  {#if board.live.record.deal === 'cards'}<WrongCard {seat} {onclose} />{/if}
  {#if board.showsSecrets}<SeatPage {seat} />{/if}
  <SeatName {seat} {onclose} />
</Dialog>
