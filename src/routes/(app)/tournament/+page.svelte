<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { onMount, untrack } from 'svelte';
  import { page } from '$app/state';
  import { Loader } from '$lib/club/loader.svelte';
  import { allTournaments, changeTournament, loadScoreboard } from '$lib/club/tournaments';
  import { t } from '$lib/messages/index.svelte';
  import { windowStorage } from '$lib/platform/webStorage';
  import { gameOnTable, putAway, recordOnTable } from '$lib/play/session';
  import { shownName } from '$lib/record/names';
  import { exportTournament } from '$lib/transfer/tournaments';
  import WhenLoaded from '$lib/ui/pages/WhenLoaded.svelte';
  import Page from '$lib/ui/pages/Page.svelte';
  import Tabs from '$lib/ui/controls/Tabs.svelte';
  import ImportButton from '../settings/ImportButton.svelte';
  import type { TabProps } from './tabProps';
  import Games from './Games.svelte';
  import Players from './Players.svelte';
  import RoundWarnings from './RoundWarnings.svelte';
  import Settings from './Settings.svelte';
  import Standings from './Standings.svelte';

  const TABS = { games: Games, standings: Standings, players: Players, settings: Settings };
  const NAMES = ['games', 'standings', 'players', 'settings'] as const;

  const id = untrack(() => page.url.searchParams.get('id') ?? '');
  const stored = new Loader(async () => {
    const tournament = (await allTournaments()).tournaments.find((each) => each.id === id);
    return tournament && loadScoreboard(tournament);
  });
  const board = $derived(stored.value);
  const change: TabProps['change'] = (change) => stored.after(changeTournament(id, change));

  let tab = $state(NAMES.find((name) => name === windowStorage.get(`tab.${id}`)) ?? 'games');
  $effect(() => windowStorage.set(`tab.${id}`, tab));
  let news = $state('');

  /** The file goes to other devices, so the tournament is read again in case this window missed a write. */
  async function exportLatest(): Promise<void> {
    await stored.read();
    if (stored.state === 'read' && stored.value) await exportTournament(stored.value);
  }

  // The town screen shows the standings only while no game is on the table.
  onMount(() => {
    if (recordOnTable(gameOnTable()?.record.id ?? '')?.status === 'finished') void putAway();
  });
</script>

<Page
  title={board ? shownName(board.tournament.name) : t('home.tournaments')}
  back="/tournaments/"
  wide
>
  {#snippet tools()}
    {#if board}
      <div class="row files">
        <button class="button" onclick={exportLatest}>
          <Download size={20} />{t('common.export')}
        </button>
        <ImportButton bind:news onimport={() => stored.after(Promise.resolve())} />
      </div>
    {/if}
  {/snippet}
  <p role="status" class={{ unseen: !news }} aria-busy={stored.busy}>{news}</p>
  <WhenLoaded loader={stored} unreadable={t('home.unreadable')}>
    {#if board}
      <Tabs
        name={t('history.show')}
        values={NAMES}
        label={(name) => t(`tournament.tab.${name}`)}
        bind:value={tab}
      />
      {#if stored.failed}<p class="panel warning" role="alert">{t('evening.notWritten')}</p>{/if}
      <RoundWarnings {board} after={stored.after} />
      {const Tab = $derived(TABS[tab])}
      <Tab {board} {change} after={stored.after} />
    {:else}
      <p class="panel">{t('tournament.missing')}</p>
    {/if}
  </WhenLoaded>
</Page>

<style>
  [role='alert'] {
    position: sticky;
    top: 0.5rem;
    z-index: 1;
  }
  @media (max-width: 36rem) {
    .files,
    .files > :global(.button) {
      flex: 1 1 45%;
    }
    .files {
      flex-basis: 100%;
    }
  }
</style>
