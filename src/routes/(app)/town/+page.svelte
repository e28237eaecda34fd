<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import { onMount } from 'svelte';
  import { page } from '$app/state';
  import { readSettings } from '$lib/storage/settings.svelte';
  import { listenToTown, NO_GAME, type TownUpdate } from '$lib/play/townChannel';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { language, loadMessages, t } from '$lib/messages/index.svelte';
  import { bestLanguage } from '$lib/messages/languages';
  import { deviceStorage } from '$lib/platform/webStorage';
  import { stayAwake } from '$lib/platform/wakeLock';
  import { shownName } from '$lib/record/names';
  import { postedStandings } from '$lib/storage/townStandings';
  import Skyline from '$lib/ui/scenery/Skyline.svelte';
  import Leaders from '$lib/ui/town/Leaders.svelte';
  import LeaveButton from '$lib/ui/town/LeaveButton.svelte';
  import Square from '$lib/ui/town/Square.svelte';
  import TownRing from '$lib/ui/town/TownRing.svelte';
  import TownScreen from '$lib/ui/town/TownScreen.svelte';
  import { provideWorld } from '$lib/ui/scenery/world';

  /** A tablet shows a tournament's standings here in its one window, and follows no game. */
  const isMirrored = page.url.searchParams.has('mirrored');

  let update: TownUpdate = $state.raw(NO_GAME);
  const { table, seconds } = $derived(update);
  const world = provideWorld(() => table && rulesOf(table));
  let posted = $state.raw(postedStandings());

  onMount(() => (isMirrored ? undefined : listenToTown((heard) => (update = heard))));
  onMount(stayAwake);

  function followDevice(): void {
    posted = postedStandings();
    const chosen =
      readSettings(deviceStorage.get('settings')).language ?? bestLanguage(navigator.languages);
    if (chosen !== language()) void loadMessages(chosen);
  }

  const fillScreen = (): unknown => document.documentElement.requestFullscreen().catch(() => {});
</script>

<svelte:head><title>{t('town.title')} · {t(world().title)}</title></svelte:head>
<svelte:window onstorage={followDevice} />

<TownScreen {table} title={posted ? shownName(posted.name) : undefined}>
  {#snippet tools()}
    {#if isMirrored}
      <LeaveButton onleave={() => history.back()} />
    {:else if document.fullscreenEnabled}
      <button class="button icon" aria-label={t('town.fullScreen')} onclick={fillScreen}>
        <Maximize />
      </button>
    {/if}
  {/snippet}
  {#if table}
    <TownRing {table}><Square {table} {seconds} /></TownRing>
  {:else if posted}
    <Leaders rows={posted.rows} />
  {:else}
    <div class="waiting stack">
      <div><Skyline time="evening" /></div>
      <p class="display">{t('town.waiting')}</p>
      <p class="warning">{t('town.mirror')}</p>
    </div>
  {/if}
</TownScreen>

<style>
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
