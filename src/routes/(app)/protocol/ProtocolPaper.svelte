<script lang="ts">
  import { endingIn, roleIn } from '$lib/engine/ruleSet';
  import { t } from '$lib/messages/index.svelte';
  import { dateAndTime } from '$lib/messages/phrases';
  import { caption } from '$lib/messages/text/words';
  import { asPlayed } from '$lib/tournament/amendments';
  import { gameAt } from '$lib/record/position';
  import { replayRecord } from '$lib/record/standing';
  import { totalOf } from '$lib/tournament/standings';
  import Paper from '$lib/ui/pages/Paper.svelte';
  import { pointsText, remarkText, sheetLines } from '$lib/messages/text/points';
  import { storyOf, type Chapter } from '$lib/views/story';
  import type { Protocol, Result } from './protocol';

  let { protocol, result, occasion }: { protocol: Protocol; result: Result; occasion: string } =
    $props();
  const { rules, players, place } = $derived(protocol);
  const { finished, record, points } = $derived(result);
  const { sheet } = $derived(finished);
  /** A corrected sheet changes the points, but not what happened at the table. */
  const played = $derived(finished.fouls ? record : asPlayed(record));
  const fouls = $derived(played && rules.scoring.fouls(gameAt(replayRecord(played).position)));
  const columns = $derived({ ...rules.scoring.extras, ...(place && rules.scoring.stagePoints) });
  const ending = $derived(endingIn(rules, sheet.side));

  function minutesOf({ happenings }: Chapter): string {
    const moves = happenings.flatMap((each) => (each.kind === 'move' ? each.move : []));
    const out = happenings.flatMap((each) => (each.kind === 'death' ? each.seat : []));
    const news = happenings.flatMap((each) => (each.kind === 'news' ? each.line : []));
    const lines = rules.scoring.minutes(moves).map(remarkText);
    return [
      ...lines,
      ...(out.length > 0 ? [t('protocol.out', { seats: out.join(', ') })] : []),
      ...news.map((line) => caption(line, players))
    ].join(' ');
  }
  const chapters = $derived(
    played ? storyOf(played).chapters.filter(({ round }) => round > 0) : []
  );
  const figure = (value = 0): string => (value === 0 ? '' : pointsText(value));
</script>

<Paper>
  <h2>{t('protocol.title')} · {t(rules.name)}</h2>
  <p>{occasion}{place && fouls ? ` · ${dateAndTime(record.startedAt)}` : ''}</p>
  <table class="points">
    <thead>
      <tr>
        <th scope="col">№</th>
        <th scope="col">{t('standings.player')}</th>
        <th scope="col">{t('standings.role')}</th>
        {#if fouls}<th scope="col">{t('protocol.fouls')}</th>{/if}
        {#each ['points.win', ...Object.values(columns)] as const as key (key)}<th scope="col">
            {t(key)}
          </th>{/each}
        <th scope="col">{t('points.total')}</th>
      </tr>
    </thead>
    <tbody>
      {#each points as own, index (index)}
        {const role = $derived(roleIn(rules, finished.roles[index]))}
        <tr>
          <td>{index + 1}</td>
          <th scope="row"><bdi>{players[index]?.name}</bdi></th>
          <td>{role ? t(role.name) : ''}</td>
          {#if fouls}<td>{fouls[index] || ''}</td>{/if}
          <td>{figure(own.forWin)}</td>
          {#each Object.keys(columns) as id (id)}<td>
              {figure(own.extras[id] ?? own.stagePoints[id])}
            </td>{/each}
          <td><b>{pointsText(totalOf(own))}</b></td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if ending}<h3>{t(ending.says)}</h3>{/if}
  <p>
    {sheetLines(rules, sheet)
      .map((line) => line.join(': '))
      .join(' · ')}
  </p>
  {#if chapters.length > 0}
    {#if played !== record}<p>{t('protocol.corrected')}</p>{/if}
    <table class="minutes">
      <tbody>
        {#each chapters as chapter, at (at)}
          <tr>
            <th scope="row">{t(`phase.${chapter.phase}`, { round: chapter.round })}</th>
            <td>{minutesOf(chapter) || '–'}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  <p class="signature">{t('protocol.signature')}</p>
</Paper>

<style>
  table {
    font-size: 8.5pt;
  }
  thead {
    font-size: 7pt;
    overflow-wrap: normal;
  }
  .points td,
  .minutes th {
    white-space: nowrap;
  }
  .minutes th {
    width: 1%;
  }
  .minutes {
    --cell: 0.4mm;
  }
  .signature {
    width: 90mm;
    margin-top: 12mm;
    border-top: 0.2mm solid #000;
  }
</style>
