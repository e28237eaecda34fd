<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import { shownName } from '$lib/record/names';
  import { isPosted, postStandings, takeDownStandings } from '$lib/storage/townStandings';
  import { slotsOf } from '$lib/tournament/tournament';
  import { saveFile } from '$lib/transfer/export';
  import '$lib/ui/pages/figures.css';
  import { decimal, pointsText } from '$lib/messages/text/points';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import Tabs from '$lib/ui/controls/Tabs.svelte';
  import TownButton from '$lib/ui/controls/TownButton.svelte';
  import { planAddress } from './address';
  import type { TabProps } from './tabProps';
  import { pointsSheet, tableSheet } from './sheets';

  let { board, change }: TabProps = $props();
  const { tournament, rules } = $derived(board);
  const { id, stages, hidden } = $derived(tournament);

  const OVERALL = -1;
  let shown = $state(OVERALL);
  let peeking = $state(false);
  let onTown = $derived(isPosted(id));

  const rows = $derived(board.stages[shown] ?? board.overall);
  const byStage = $derived(shown === OVERALL && stages.length > 1 ? stages : []);
  const stageName = (at: number): string => shownName(stages[at]?.name ?? t('tournament.overall'));

  function totalIn(stage: number, key: string): string {
    const row = board.stages[stage]?.find((each) => each.key === key);
    return row ? pointsText(row.total) : '–';
  }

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
    <table>
      <thead>
        <tr>
          <th scope="col">{t('standings.player')}</th>
          <th scope="col"><span>{t('points.total')}</span></th>
          {#each byStage as { weight }, at (at)}
            <th scope="col">
              <span><bdi>{stageName(at)}</bdi>{weight === 1 ? '' : ` ×${decimal(weight)}`}</span>
            </th>
          {/each}
          {#each ['points.extra', ...Object.values(rules.scoring.stagePoints), 'standings.wins', 'standings.games', ...rules.scoring.tieBreaks] as const as key (key)}
            <th scope="col"><span>{t(key)}</span></th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row (row.key)}
          <tr>
            <th scope="row">
              <div class="who"><span class="display">{row.place}</span><bdi>{row.name}</bdi></div>
            </th>
            <td><b>{pointsText(row.total)}</b></td>
            {#each byStage.keys() as at (at)}<td>{totalIn(at, row.key)}</td>{/each}
            <td>{pointsText(row.extra)}</td>
            {#each Object.keys(rules.scoring.stagePoints) as id (id)}
              <td>{pointsText(row.stagePoints[id] ?? 0)}</td>
            {/each}
            <td>{row.wins}</td>
            <td>{row.games}</td>
            {#each row.tieBreaks as count, at (at)}<td class="hint">{count}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
  <p class="hint">
    {t('tournament.counted', { played: board.points.size, planned: slotsOf(tournament).length })}
    {byStage.length > 0 ? t('tournament.weighted') : ''}
  </p>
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
