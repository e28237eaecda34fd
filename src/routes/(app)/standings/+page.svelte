<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { Club } from '$lib/club/club.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { saveFile } from '$lib/transfer/export';
  import WhenLoaded from '$lib/ui/pages/WhenLoaded.svelte';
  import Page from '$lib/ui/pages/Page.svelte';
  import SpanChoice from '$lib/ui/controls/SpanChoice.svelte';
  import { playerStandings, rulesStandings, sidesOf } from '$lib/club/people/standings';
  import { provideWorld } from '$lib/ui/scenery/world';
  import Players from './Players.svelte';
  import { gamesSheet, standingsSheet } from './sheets';
  import WinsPlot from './WinsPlot.svelte';

  let back: '/' | '/history/' = $state('/history/');
  afterNavigate(({ from }) => from?.route.id === '/' && (back = '/'));

  const club = new Club();
  const players = $derived(playerStandings(club.games, club.people));
  const ruleSets = $derived(rulesStandings(club.games));
  const sides = $derived(
    sidesOf(
      ruleSets.map(({ rules }) => rules),
      players
    )
  );
  provideWorld(() => (ruleSets.length === 1 && ruleSets[0]?.rules) || null);
  const leftOut = $derived(
    club.games.filter(({ status, outcome }) => status === 'finished' && !outcome).length
  );
</script>

<Page title={t('standings.title')} {back} wide scenery>
  <WhenLoaded loader={club} unreadable={t('home.unreadable')}>
    <div class="row spread">
      <SpanChoice {club} />
      {#if ruleSets.length > 0}
        <div class="row">
          <button class="button" onclick={() => saveFile(standingsSheet(players, sides))}>
            {t('csv.standings')}
          </button>
          <button class="button" onclick={() => saveFile(gamesSheet(club.games, club.people))}>
            {t('csv.games')}
          </button>
        </div>
      {/if}
    </div>
    {#if leftOut > 0}<p class="warning">{t('standings.leftOut', { count: leftOut })}</p>{/if}
    {#if ruleSets.length > 0}
      <div class="plots">
        {#each ruleSets as standing (standing.rules.id)}<WinsPlot {standing} />{/each}
      </div>
      {#if players.length > 0}
        <Players {players} {sides} {club} />
      {:else}<p class="panel">{t('standings.numbered')}</p>{/if}
    {:else}
      <p class="panel">{t('standings.empty')}</p>
    {/if}
  </WhenLoaded>
</Page>

<style>
  .plots {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 0.75rem;
  }
</style>
