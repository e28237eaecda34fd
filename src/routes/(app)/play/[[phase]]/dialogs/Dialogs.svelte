<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import PlayerButtons from '$lib/ui/seats/PlayerButtons.svelte';
  import EndGame from './EndGame.svelte';
  import Leavers from './Leavers.svelte';
  import Menu from './Menu.svelte';
  import SeatMenu from './SeatMenu.svelte';
  import SwapChairs from './SwapChairs.svelte';

  const board = getBoard();
  const onclose = (): null => (board.dialog = null);
</script>

{#if board.dialog === 'menu'}
  <Dialog title={t('bar.menu')} {onclose}><Menu /></Dialog>
{:else if board.dialog === 'players'}
  <Dialog title={t('setup.players')} {onclose}>
    <PlayerButtons>
      {#each board.table.seats as { seat, name } (seat)}
        <button class="button" onclick={() => (board.dialog = { seat })}>
          <b>{seat}</b> <bdi>{name}</bdi>
        </button>
      {/each}
    </PlayerButtons>
  </Dialog>
{:else if board.dialog === 'leavers'}
  <Dialog title={t('leaver.who')} {onclose}><Leavers /></Dialog>
{:else if board.dialog === 'declare'}
  <EndGame {onclose} />
{:else if board.dialog === 'calendar'}
  <Dialog title={t('calendar.title')} {onclose}>
    <dl>
      {#each board.calendar as { night, roles } (night)}
        <dt class="display">{t('phase.night', { round: night })}</dt>
        <dd class="row">
          {#each roles as role (role.id)}<span class="row">
              <Emblem of={role.emblem} />{t(role.name)}
            </span>{:else}{t('calendar.nobody')}{/each}
        </dd>
      {/each}
    </dl>
    <p class="hint">{t('calendar.note')}</p>
  </Dialog>
{:else if board.dialog && 'chairs' in board.dialog}
  <SwapChairs chairs={board.dialog.chairs} {onclose} />
{:else if board.dialog}
  {#key board.dialog}<SeatMenu seat={board.dialog.seat} {onclose} />{/key}
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
  }
  dt,
  dd {
    padding: 0.6rem 1rem 0.6rem 0;
    border-top: 1px solid var(--line);
  }
  dt {
    color: var(--gold);
    font-size: 1.3rem;
  }
  dd {
    column-gap: 0.9rem;
    padding-right: 0;
  }
  dd span {
    gap: 0.25rem;
  }
</style>
