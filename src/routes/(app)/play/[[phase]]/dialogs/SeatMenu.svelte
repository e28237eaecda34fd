<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '$lib/engine/game';
  import type { Conduct } from '$lib/engine/ruleSet';
  import { t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import Markers from '../host/changes/Markers.svelte';
  import Overrule from '../host/changes/Overrule.svelte';
  import SeatPage from '../host/SeatPage.svelte';
  import WrongCard from '../host/WrongCard.svelte';
  import LeavingButton from './LeavingButton.svelte';
  import PhoneButtons from './PhoneButtons.svelte';
  import SeatName from './SeatName.svelte';
  import Warnings from './Warnings.svelte';

  let props: { seat: Seat; onclose: () => void } = $props();
  const { seat, onclose } = untrack(() => props);

  const board = getBoard();
  const player = $derived(board.table.seats[seat - 1]);
  const menu = $derived(board.seatMenu(seat));
  const leaving = $derived(board.leaving.find((each) => each.seat === seat));
  const byDay = $derived(board.table.phase === 'day');

  async function record({ move, name, warning }: Conduct): Promise<void> {
    const { key } = board;
    const title = t('conduct.title', { name: player?.name ?? '', conduct: t(name) });
    onclose();
    if (!(await asking.ask({ title, text: t(warning), yes: t('conduct.confirm') }))) return;
    board.send({ type: 'move', move, at: key });
  }
</script>

<Dialog title="{seat} · {player?.name}" {onclose}>
  {#if menu.cause}<p class="hint">{t(menu.cause)}</p>{/if}
  {#each player?.titles ?? [] as { name, emblem } (name)}
    <p class="row"><Emblem of={emblem} />{t(name)}</p>
  {/each}
  {#if menu.countsWarnings && !player?.dead}<Warnings {seat} />{/if}
  {#each menu.conduct as each (each.name)}
    <button class="button" onclick={() => record(each)}>{t(each.name)}</button>
  {:else}
    {#if menu.later && !player?.dead && board.table.phase !== 'end'}<p class="hint">
        {t(menu.later)}
      </p>{/if}
  {/each}
  {#if leaving?.waits}
    <LeavingButton view={leaving}>
      {leaving.hasLeft ? t('leaver.isBack', { name: player?.name ?? '' }) : t('conduct.left')}
    </LeavingButton>
  {/if}
  {#if byDay && !player?.dead && !player?.hasLeft}
    {#if board.hasPhone(seat)}<PhoneButtons />{/if}
    <button class="button" onclick={() => board.send({ type: 'look', seat, again: true })}>
      {t('seat.lookAgain')}
    </button>
    <p class="hint">{t('seat.lookAgainText')}</p>
  {/if}
  {#if board.is('hosted') && board.table.phase !== 'end'}
    <Overrule {seat} {onclose} />
    <Markers {seat} />
  {/if}
  {#if menu.hasRealCards}<WrongCard {seat} {onclose} />{/if}
  {#if board.is('allRoles')}<SeatPage {seat} />{/if}
  <SeatName {seat} {onclose} />
</Dialog>
