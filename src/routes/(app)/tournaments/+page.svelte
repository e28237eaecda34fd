<script lang="ts">
  import { resolve } from '$app/paths';
  import { Loader } from '$lib/club/loader.svelte';
  import { allTournaments } from '$lib/club/tournaments';
  import { t } from '$lib/messages/index.svelte';
  import { date } from '$lib/messages/phrases';
  import { shownName } from '$lib/record/names';
  import { SCORED, slotsOf } from '$lib/tournament/tournament';
  import WhenLoaded from '$lib/ui/pages/WhenLoaded.svelte';
  import Page from '$lib/ui/pages/Page.svelte';
  import ImportButton from '../settings/ImportButton.svelte';
  import { tournamentAddress } from '../tournament/address';

  const stored = new Loader(allTournaments);
  let news = $state('');
</script>

<Page title={t('home.tournaments')} back="/" scenery>
  <div class="row">
    {#if SCORED.length > 0}
      <a class="button main" href={resolve('/tournament/plan/')}>{t('tournament.new')}</a>
    {/if}
    <ImportButton bind:news onimport={stored.read} />
  </div>
  <p role="status" class={{ unseen: !news }}>{news}</p>
  <WhenLoaded loader={stored} unreadable={t('home.unreadable')}>
    {#each stored.value?.tournaments ?? [] as tournament (tournament.id)}
      <a class="panel" href={resolve(tournamentAddress(tournament.id))}>
        <h2><bdi>{shownName(tournament.name)}</bdi></h2>
        <p class="hint">
          {#if tournament.createdAt}{date(tournament.createdAt)} ·{/if}
          {t('plan.players', { players: tournament.players.length })} ·
          {t('standings.count', { count: slotsOf(tournament).length })}
        </p>
      </a>
    {:else}
      <p class="panel">{t('tournament.none')}</p>
    {/each}
    {#if stored.value?.unreadable}
      <p class="warning">{t('tournament.unreadable', { tournaments: stored.value.unreadable })}</p>
    {/if}
  </WhenLoaded>
</Page>

<style>
  .row > :global(.button) {
    flex: 1 1 10rem;
    min-height: 3.5rem;
  }
  a.panel {
    color: inherit;
    text-decoration: none;
  }
</style>
