<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import { onMount } from 'svelte';
  import { readSettings } from '$lib/storage/settings.svelte';
  import { listenToTown, NO_GAME, type Bulletin } from '$lib/play/townChannel';
  import { language, loadMessages, t } from '$lib/messages/index.svelte';
  import { bestLanguage } from '$lib/messages/languages';
  import { deviceStorage } from '$lib/platform/webStorage';
  import { stayAwake } from '$lib/platform/wakeLock';
  import { shownName } from '$lib/record/names';
  import { postedStandings } from '$lib/storage/townStandings';
  import { turningTimes } from '$lib/ui/finale';
  import Ring from '$lib/ui/Ring.svelte';
  import SeatTile from '$lib/ui/SeatTile.svelte';
  import Sky from '$lib/ui/Sky.svelte';
  import Skyline from '$lib/ui/Skyline.svelte';
  import { timeOf } from '$lib/ui/timeOfDay';
  import { phaseName } from '$lib/ui/words';
  import Leaders from './Leaders.svelte';
  import Square from './Square.svelte';

  let bulletin: Bulletin = $state.raw(NO_GAME);
  const { table, seconds } = $derived(bulletin);
  let posted = $state.raw(postedStandings());
  const time = $derived(table ? timeOf(table) : 'evening');
  const turning = $derived(table ? turningTimes(table) : []);

  onMount(() => listenToTown((heard) => (bulletin = heard)));
  onMount(stayAwake);

  function followDevice(): void {
    posted = postedStandings();
    const chosen =
      readSettings(deviceStorage.get('settings')).language ?? bestLanguage(navigator.languages);
    if (chosen !== language()) void loadMessages(chosen);
  }

  const fillScreen = (): unknown => document.documentElement.requestFullscreen().catch(() => {});
</script>

<svelte:head><title>{t('town.title')} · {t('app.name')}</title></svelte:head>
<svelte:window onstorage={followDevice} />

<main class={['town', time]}>
  <Sky {time} />
  <header class="row">
    <h1>{table ? phaseName(table) : posted ? shownName(posted.name) : t('town.title')}</h1>
    {#if table}
      {const alive = $derived(table.seats.filter(({ dead }) => !dead).length)}
      <p>{t('bar.alive', { alive, players: table.seats.length })}</p>
    {/if}
    {#if document.fullscreenEnabled}
      <button class="button icon" aria-label={t('town.fullScreen')} onclick={fillScreen}>
        <Maximize />
      </button>
    {/if}
  </header>
  {#if table}
    <Ring count={table.seats.length} named={table.seats.map(({ named }) => named)}>
      <Square {table} {seconds} />
      {#snippet tile(seat)}
        {const view = $derived(table?.seats[seat - 1])}
        {#if view}
          <SeatTile
            {view}
            lit={table?.floor === seat}
            winner={table?.result?.winners.includes(seat)}
            turnsAfter={turning[seat - 1]}
          />
        {/if}
      {/snippet}
    </Ring>
  {:else if posted}
    <Leaders rows={posted.rows} />
  {:else}
    <div class="waiting stack">
      <div><Skyline {time} /></div>
      <p class="display">{t('town.waiting')}</p>
      <p class="warning">{t('town.mirror')}</p>
    </div>
  {/if}
</main>

<style>
  /* Everything is measured in rem, so the whole table grows with the screen. */
  :global(html:has(.town)) {
    font-size: max(100%, min(1.4vw, 2.1vh));
  }
  main {
    display: flex;
    flex-direction: column;
    height: 100dvh;
    background: var(--ink);
    isolation: isolate;
  }
  header {
    flex: none;
    column-gap: 1.5rem;
    min-height: 3rem;
    padding-inline: 1rem 0.5rem;
  }
  h1 {
    flex: 1 0 auto;
    max-width: 100%;
  }
  :global(:fullscreen) button {
    display: none;
  }
  .waiting {
    max-width: min(36rem, 94vw);
    margin: auto;
    text-align: center;
  }
  .display {
    font-size: 2rem;
  }
</style>
