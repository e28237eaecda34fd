<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import { shownName } from '$lib/record/names';
  import { isPosted, postStandings, takeDownStandings } from '$lib/storage/townStandings';
  import { slotsOf } from '$lib/tournament/tournament';
  import { saveFile } from '$lib/transfer/export';
  import '$lib/ui/pages/figures.css';
  import { faultText } from '$lib/messages/text/words';
  import { roundText } from '$lib/tournament/flaws';
  import Paper from '$lib/ui/pages/Paper.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import Tabs from '$lib/ui/controls/Tabs.svelte';
  import TownButton from '$lib/ui/controls/TownButton.svelte';
  import { planAddress } from './address';
  import type { TabProps } from './tabProps';
  import { pointsSheet, tableSheet } from './sheets';
  import StandingsTable from './StandingsTable.svelte';

  let { board, change }: TabProps = $props();
  const { tournament } = $derived(board);
  const { id, stages, hidden } = $derived(tournament);

  const OVERALL = -1;
  let shown = $state(OVERALL);
  let peeking = $state(false);
  let onTown = $derived(isPosted(id));

  const stage = $derived(shown === OVERALL ? undefined : shown);
  const stageName = (at: number): string => shownName(stages[at]?.name ?? t('tournament.overall'));

  const footnote = $derived(
    [
      t('tournament.counted', { played: board.points.size, planned: slotsOf(tournament).length }),
      shown === OVERALL && stages.length > 1 ? t('tournament.weighted') : ''
    ].join(' ')
  );

  function post(on: boolean): void {
    if (on) postStandings(board);
    else takeDownStandings(id);
    onTown = on;
  }

  function mirror(): void {
    post(true);
    void goto(resolve('/town/?mirrored'));
  }

  function hide(on: boolean): void {
    peeking = false;
    void change((now) => ({ ...now, hidden: on }));
  }
</script>

<section class="panel row spread switches">
  <Switch label={t('tournament.onTown')} checked={onTown} onchange={post} />
  <Switch label={t('tournament.hide')} checked={hidden} onchange={hide} />
  <TownButton icon onmirror={mirror} />
</section>
{#if hidden && !peeking}
  <p class="panel row spread">
    {t('tournament.hidden')}
    <button class="button" onclick={() => (peeking = true)}>{t('tournament.peek')}</button>
  </p>
{:else if board.overall.length === 0}
  <p class="panel">{t('standings.empty')}</p>
{:else}
  <div class="row actions">
    <a class="button" href={resolve(planAddress(id, stages.length))}>{t('plan.final')}</a>
    <button class="button" onclick={() => print()}><Printer size={20} />{t('print.print')}</button>
    <button class="button" onclick={() => saveFile(tableSheet(board))}>{t('csv.standings')}</button>
    <button class="button" onclick={() => saveFile(pointsSheet(board))}>{t('csv.games')}</button>
  </div>
  {#if stages.length > 1}
    <Tabs
      name={t('plan.stage')}
      values={[OVERALL, ...stages.keys()]}
      label={stageName}
      bind:value={shown}
    />
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (on a phone it scrolls, and keys must reach it) -->
  <section class="panel figures" tabindex="0" aria-label={t('standings.title')}>
    <StandingsTable {board} {stage} />
  </section>
  <p class="hint">{footnote}</p>
  {#if board.actual.stages.some(({ standIns }) => standIns)}
    <section class="panel switches">
      <Switch
        label={t('tournament.rankStandIns')}
        checked={!!tournament.rankStandIns}
        onchange={(on) => change((now) => ({ ...now, rankStandIns: on || undefined }))}
      />
    </section>
  {/if}
  <Paper>
    <h2>
      <bdi>{shownName(tournament.name)}</bdi> ·
      <bdi>{stages.length > 1 ? stageName(shown) : t('standings.title')}</bdi>
    </h2>
    <p>{footnote}</p>
    {#each board.faultyRounds as faulty, at (at)}<p>
        <b>{roundText(tournament, faulty, faultText)}</b>
      </p>{/each}
    <StandingsTable {board} {stage} />
  </Paper>
{/if}

<style>
  .switches {
    column-gap: 2rem;
    padding-block: 0.5rem;
  }
  @media (max-width: 36rem) {
    .switches > :global(*) {
      flex: 1 1 100%;
    }
  }
  .actions .button {
    flex: 1 1 auto;
  }
</style>
