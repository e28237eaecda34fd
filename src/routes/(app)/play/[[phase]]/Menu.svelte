<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { exportGame } from '$lib/transfer/export';
  import { passGate } from '$lib/play/gate';
  import { asking } from '$lib/platform/question.svelte';
  import { putAway } from '$lib/play/session';
  import { gameAddress } from '$lib/record/address';
  import { t } from '$lib/messages/index.svelte';
  import LanguageSelect from '$lib/ui/LanguageSelect.svelte';
  import TownButton from '$lib/ui/TownButton.svelte';
  import Volume from '$lib/ui/Volume.svelte';
  import { declarationsAt } from '$lib/views/declare';
  import { calendarAt } from '$lib/views/host';
  import { goesRound, hasBegun, mayChangeWay } from '$lib/views/passing';
  import { getBoard } from './board.svelte';
  import ChangePlayers from './ChangePlayers.svelte';

  const board = getBoard();
  const over = $derived(board.table.phase === 'end');

  /** Closes the menu first, so that a question is never asked over it. */
  const closing = (action: () => unknown) => (): void => {
    board.dialog = null;
    action();
  };

  async function toHost(): Promise<void> {
    if (await passGate('handover', [board.id])) board.send({ type: 'record.handOver' });
  }

  async function abandon(): Promise<void> {
    if (
      !(await asking.ask({
        title: t('menu.abandonTitle'),
        text: t('menu.abandonText'),
        yes: t('menu.abandon')
      }))
    )
      return;
    await putAway({ abandon: true });
    await goto(resolve('/'), { replaceState: true });
  }
</script>

<div class="menu">
  {#if board.is('playing')}
    {#if !over}<button class="button" onclick={() => board.send({ type: 'pause' })}>
        {t('menu.pause')}
      </button>{/if}
    <button class="button" onclick={() => (board.dialog = 'players')}>{t('menu.players')}</button>
    {#if board.can({ type: 'play.back' })}<button
        class="button"
        onclick={() => board.answer({ type: 'play.back' })}
      >
        {t('bar.back')}
      </button>{/if}

    {#if declarationsAt(board.live).length > 0}
      <button class="button" onclick={() => (board.dialog = 'declare')}>
        {t('declare.title')}
      </button>
    {/if}
  {/if}
  {#if calendarAt(board.snapshot).length > 0}<button
      class="button"
      onclick={() => (board.dialog = 'calendar')}
    >
      {t('calendar.title')}
    </button>{/if}
  {#if mayChangeWay(board.live)}
    <button class="button" onclick={closing(() => board.answer({ type: 'record.changeWay' }))}>
      {t(goesRound(board.live) ? 'menu.inTheMiddle' : 'menu.passRound')}
    </button>
  {/if}
  <ChangePlayers />
  <a class="button" href={resolve('/rules/')}>{t('home.rules')}</a>
  <TownButton />
  <a class="button" href={resolve(gameAddress('/chart/', board.id))}>
    {t('home.chart')}
  </a>
  <a class="button" href={resolve('/settings/')}>{t('home.settings')}</a>
  <button class="button" onclick={closing(() => exportGame(board.id))}>{t('error.export')}</button>
  <!-- A host would call the night afresh, and some have had their answers. -->
  {#if board.byTablet && !over && !hasBegun(board.live)}<button
      class="button"
      onclick={closing(toHost)}
    >
      {t('menu.handOver')}
    </button>{/if}
  <a class="button" href={resolve('/')}>{t('error.home')}</a>
  {#if !over}<button class="button danger" onclick={closing(abandon)}>
      {t('menu.abandon')}
    </button>{/if}
</div>
<Volume />
<div class="row spread">{t('home.language')} <LanguageSelect /></div>

<style>
  .menu {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9.5rem, 100%), 1fr));
    gap: 0.5rem;
  }
  .menu :global(.button) {
    min-height: 3.5rem;
    padding-inline: 0.5rem;
  }
  .danger {
    color: var(--warning);
  }
</style>
