<script lang="ts">
  import { page } from '$app/state';
  import { rosterOrEmpty } from '$lib/club/roster';
  import { gameIdIn } from '$lib/play/address';
  import type { Roster } from '$lib/club/people/people';
  import { loadGame } from '$lib/storage/games';
  import { passGate } from '$lib/play/gate';
  import { isOnTable } from '$lib/play/session';
  import type { Loaded } from '$lib/record/rows';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import Page from '$lib/ui/pages/Page.svelte';
  import { provideWorld } from '$lib/ui/scenery/world';
  import Recap from './Recap.svelte';

  const id = $derived(gameIdIn(page.url) ?? '');
  let loaded: Loaded | null | 'unread' | 'unreadable' = $state.raw('unread');
  let people: Roster = $state.raw([]);
  /** The unfinished game whose secrets a tap has opened. An address alone never does. */
  let opened: string | null = $state(null);

  function read(): void {
    const wanted = id;
    loaded = 'unread';
    const game = loadGame(wanted).catch(() => 'unreadable' as const);
    void Promise.all([game, rosterOrEmpty()]).then((found) => {
      if (wanted === id) [loaded, people] = found;
    });
  }
  $effect(read);

  async function open(): Promise<void> {
    try {
      if (await passGate('recap', [id])) opened = id;
      // The game may have been deleted or continued since this page was opened.
      read();
    } catch {
      loaded = 'unreadable';
    }
  }

  provideWorld(() =>
    loaded && typeof loaded === 'object' && 'record' in loaded ? rulesOf(loaded.record) : null
  );
</script>

<svelte:document onvisibilitychange={() => document.hidden && (opened = null)} />

<Page
  title={t('recap.title')}
  back={isOnTable(id) ? '/play/' : '/history/'}
  wide
  scenery
  isReading={loaded === 'unread'}
>
  {#if loaded === 'unread'}
    <p class="hint" aria-busy="true">{t('evening.loading')}</p>
  {:else if loaded === 'unreadable'}
    <p class="panel row spread" role="alert">
      {t('home.unreadable')} <button class="button" onclick={read}>{t('home.retry')}</button>
    </p>
  {:else if !loaded}
    <p class="panel">{t('recap.missing')}</p>
  {:else if 'fault' in loaded}
    <!-- The fault is not shown, because it can name a card. -->
    <p class="panel">{t('cover.broken')}. {t('cover.kept')}</p>
  {:else if loaded.record.status === 'finished' || opened === id}
    <Recap record={loaded.record} {people} />
  {:else}
    <p class="panel row spread">
      {t('recap.unfinished')} <button class="button" onclick={open}>{t('gate.open')}</button>
    </p>
  {/if}
</Page>
