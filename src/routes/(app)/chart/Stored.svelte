<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { roster } from '$lib/club/roster';
  import { todaysNames } from '$lib/club/spelling';
  import { findRules } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { isOnTable } from '$lib/play/session';
  import { gameAddress } from '$lib/play/address';
  import type { Roster } from '$lib/club/people/people';
  import Page from '$lib/ui/pages/Page.svelte';
  import { faultText } from '$lib/messages/text/words';
  import { provideWorld } from '$lib/ui/scenery/world';
  import Charts from './Charts.svelte';
  import { WatchedGame } from './watchedGame.svelte';

  let { id }: { id: string } = $props();

  const watch = new WatchedGame(untrack(() => id));
  onMount(() => watch.start());
  provideWorld(() => findRules(watch.record?.rules) ?? null);

  let people: Roster = $state.raw([]);
  // The roster is read again at each save, because the table's window may have renamed someone.
  // If it can't be read, the names stay as they are.
  $effect(() => {
    if (watch.record)
      roster.load().then(
        (loaded) => (people = loaded),
        () => {}
      );
  });
</script>

<Page title={t('chart.title')} wide isReading={!watch.record}>
  {#snippet tools()}
    {#if watch.playback && watch.record?.status === 'playing'}
      {#if isOnTable(id)}
        <a class="button" href={resolve(gameAddress('/chart/', id))} target="_blank" rel="noopener">
          {t('chart.newWindow')}
        </a>
      {:else if watch.playback.atEnd && !watch.playback.isAltered}
        <span class="eyebrow">{t('chart.live')}</span>
      {/if}
    {/if}
    <a class="button" href={resolve('/chart/')}>{t('chart.demo')}</a>
  {/snippet}

  {#if watch.playback}
    {#if watch.fault}<p class="warning" role="alert">
        {t('chart.stopsShort', { reason: faultText(watch.fault) })}
      </p>{/if}
    <Charts
      follow={(hear) => (hear(watch.chartStates), () => {})}
      playback={watch.playback}
      names={watch.record ? todaysNames(watch.record.players, people) : undefined}
    />
  {:else if watch.obstacle}
    <div class="panel row spread">
      <p role="status">{t(`chart.${watch.obstacle}`)}</p>
      {#if watch.obstacle === 'gated'}<button class="button" onclick={() => watch.askToOpen()}>
          {t('gate.open')}
        </button>{/if}
    </div>
  {:else if watch.fault}
    <p class="panel" role="status">{faultText(watch.fault)}</p>
  {/if}
</Page>
