<script lang="ts">
  import Book from '@lucide/svelte/icons/book-open';
  import Calendar from '@lucide/svelte/icons/calendar-days';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Flag from '@lucide/svelte/icons/flag';
  import House from '@lucide/svelte/icons/house';
  import Pause from '@lucide/svelte/icons/pause';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Settings from '@lucide/svelte/icons/settings';
  import StepBack from '@lucide/svelte/icons/step-back';
  import UserRound from '@lucide/svelte/icons/user-round';
  import Users from '@lucide/svelte/icons/users';
  import Repeat from '@lucide/svelte/icons/volume-2';
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { passGate } from '$lib/play/gate';
  import { gameAddress } from '$lib/play/address';
  import { exportGame } from '$lib/transfer/export';
  import DimRoom from '$lib/ui/controls/DimRoom.svelte';
  import LanguageSelect from '$lib/ui/controls/LanguageSelect.svelte';
  import TownButton from '$lib/ui/controls/TownButton.svelte';
  import Volume from '$lib/ui/controls/Volume.svelte';
  import { mirroring } from '../mirror/mirroring.svelte';
  import ChangePlayers from './ChangePlayers.svelte';
  import PhoneButtons from './PhoneButtons.svelte';

  const board = getBoard();
  const over = $derived(board.table.phase === 'end');

  /** Closes the menu first, so that a question is never asked over it. */
  const closing = (action: () => unknown) => (): void => {
    board.dialog = null;
    action();
  };

  async function toHost(): Promise<void> {
    if (await passGate('handover', [board.id])) board.send({ type: 'handOver' });
  }
</script>

<div class="menu">
  {#if board.is('playing')}
    {#if !over}<button class="button" onclick={() => board.send({ type: 'pause' })}>
        <Pause />{t('menu.pause')}
      </button>{/if}
    <button class="button" onclick={() => (board.dialog = 'players')}>
      <Users />{t('menu.players')}
    </button>
    {#if board.can({ type: 'back' })}<button
        class="button"
        onclick={() => board.send({ type: 'back' })}
      >
        <StepBack />{t('bar.back')}
      </button>{/if}
    {#if board.is('hosted') && board.can({ type: 'repeat' })}
      <button class="button" onclick={closing(() => board.send({ type: 'repeat' }))}>
        <Repeat />{t('bar.repeat')}
      </button>
    {/if}
    <button class="button" onclick={closing(() => (board.notebook = { page: 'book' }))}>
      <Book />{t('home.rules')}
    </button>
  {:else}
    <a class="button" href={resolve('/rules/')}><Book />{t('home.rules')}</a>
  {/if}
  {#if !over}<button class="button" onclick={() => (board.dialog = 'leavers')}>
      <DoorOpen />{t('leaver.menu')}
    </button>{/if}
  {#if board.calendar.length > 0}<button class="button" onclick={() => (board.dialog = 'calendar')}>
      <Calendar />{t('calendar.title')}
    </button>{/if}
  {#if board.can({ type: 'changeWay' })}
    <button class="button" onclick={closing(() => board.send({ type: 'changeWay' }))}>
      <RotateCw />{t(board.is('passedRound') ? 'menu.inTheMiddle' : 'menu.passRound')}
    </button>
  {/if}
  <ChangePlayers />
  <PhoneButtons isInMenu />
  {#if board.can({ type: 'handOver' })}<button class="button" onclick={closing(toHost)}>
      <UserRound />{t('menu.handOver')}
    </button>{/if}
</div>

<h3 class="eyebrow">{t('menu.room')}</h3>
<div class="menu">
  <TownButton icon onmirror={closing(mirroring.start)} />
  <a class="button" href={resolve('/settings/')}><Settings />{t('home.settings')}</a>
</div>
<div>
  <DimRoom />
  <Volume />
  <div class="row spread">{t('home.language')} <LanguageSelect /></div>
</div>

<h3 class="eyebrow">{t('menu.leave')}</h3>
<div class="menu">
  <a class="button" href={resolve('/')}><House />{t('error.home')}</a>
  {#if !over}<button class="button danger" onclick={() => (board.dialog = 'declare')}>
      <Flag />{t('declare.title')}
    </button>{/if}
</div>
<div class="row centred small">
  <button class="button quiet" onclick={closing(() => exportGame(board.id))}>
    {t('error.export')}
  </button>
  <a class="button quiet" href={resolve(gameAddress('/chart/', board.id))}>{t('home.chart')}</a>
</div>

<style>
  .menu {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(max(9rem, 40%), 100%), 1fr));
    gap: 0.4rem;
  }
  .menu > :global(.button) {
    justify-content: start;
    min-height: 3.25rem;
    padding-inline: 0.6rem 0.3rem;
    border-color: var(--line);
    font-size: clamp(0.85rem, 2.5vw, 1rem);
    text-align: start;
  }
  .menu > :global(.button > svg) {
    width: 1.25rem;
    height: 1.25rem;
    color: var(--gold);
  }
  h3 {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    margin-top: 0.25rem;
  }
  h3::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: '';
  }
  .menu > .danger,
  .menu > .danger > :global(svg) {
    color: var(--warning);
  }
  .small {
    gap: 0;
    margin-block: -0.5rem -0.9rem;
  }
  .small .button {
    padding-inline: 0.6rem;
    color: var(--muted);
    font-size: 0.8rem;
    text-decoration: underline;
  }
</style>
