<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { decimal, pointsText, rowNote } from '$lib/messages/text/points';
  import { shownName } from '$lib/record/names';
  import type { Scoreboard } from '$lib/tournament/scoreboard';

  /** One stage's standings, or with no `stage` the overall ones, for the screen and for paper. */
  let { board, stage }: { board: Scoreboard; stage?: number } = $props();
  const {
    rules,
    tournament: { stages }
  } = $derived(board);
  const rows = $derived(stage === undefined ? board.overall : (board.stages[stage] ?? []));
  const byStage = $derived(stage === undefined && stages.length > 1 ? stages : []);

  function totalIn(stage: number, key: string): string {
    const row = board.stages[stage]?.find((each) => each.key === key);
    return row ? pointsText(row.total) : '–';
  }
</script>

<table>
  <thead>
    <tr>
      <th scope="col">{t('standings.player')}</th>
      <th scope="col"><span>{t('points.total')}</span></th>
      {#each byStage as { name, weight }, at (at)}
        <th scope="col">
          <span><bdi>{shownName(name)}</bdi>{weight === 1 ? '' : ` ×${decimal(weight)}`}</span>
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
          <div class="who">
            <span class="display">{row.isRanked ? row.place : '–'}</span><span>
              <bdi>{row.name}</bdi>
              {#if rowNote(row)}<small>{rowNote(row)}</small>{/if}
            </span>
          </div>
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

<style>
  small {
    display: inline-block;
    color: var(--muted);
    font-style: italic;
    font-weight: 400;
  }
  @media print {
    thead {
      font-size: 8pt;
      overflow-wrap: normal;
    }
    tr {
      break-inside: avoid;
    }
    td {
      white-space: nowrap;
    }
    .who {
      display: flex;
    }
    .display {
      flex: 0 0 8mm;
      font: inherit;
    }
    small,
    .hint {
      color: inherit;
      font-size: inherit;
    }
  }
</style>
