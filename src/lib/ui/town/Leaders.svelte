<script lang="ts">
  import { RULE_SETS } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import type { Posted } from '$lib/storage/townStandings';
  import { pointsText, rowNote } from '$lib/messages/text/points';

  let { rows }: { rows: Posted['rows'] } = $props();

  /** At most 20 rows to a column, and 60 in all, can be read across a room. */
  const [DOWN, MOST] = [20, 60];
  /** Posted standings don't name their game, so each row shows whichever of these it has. */
  const STAGE_POINTS = RULE_SETS.flatMap(({ scoring }) =>
    Object.entries(scoring?.stagePoints ?? {})
  );
  const shown = $derived(rows?.slice(0, MOST) ?? []);
  const columns = $derived(
    shown.length > DOWN / 2 ? Math.max(2, Math.ceil(shown.length / DOWN)) : 1
  );
</script>

{#if shown.length > 0}
  <ol
    aria-label={t('standings.title')}
    style:--rows={Math.ceil(shown.length / columns)}
    style:--columns={columns}
  >
    {#each shown as { place, name, total, standIn, droppedOut, ...points }, at (at)}
      <li>
        <span class="display">{place ?? '–'}</span>
        <bdi>{name}</bdi>
        {#if standIn || droppedOut}<small>{rowNote({ standIn, droppedOut })}</small>{/if}
        {#each STAGE_POINTS as [id, heading] (heading)}
          {#if points[id]}<small>{t(heading)} {pointsText(Number(points[id]))}</small>{/if}
        {/each}
        <b>{pointsText(total)}</b>
      </li>
    {/each}
  </ol>
{:else}
  <p class="panel display">{t(rows ? 'standings.empty' : 'tournament.hidden')}</p>
{/if}

<style>
  ol {
    display: grid;
    flex: 1;
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), minmax(min-content, 1fr)) / repeat(
        var(--columns),
        minmax(0, 1fr)
      );
    gap: 0.15rem 1rem;
    padding: 0.5rem 1rem;
    background: var(--ink);
    font-size: min(calc(44dvh / var(--rows)), calc(4.5vw / var(--columns)));
  }
  li {
    display: flex;
    gap: 0.6em;
    align-items: center;
    padding-inline: 0.5em;
    border-radius: 0.3em;
    background: var(--panel);
    white-space: nowrap;
  }
  span {
    flex: none;
    min-width: 1.2em;
    color: var(--gold);
    font-size: 1.3em;
    font-variant-numeric: lining-nums;
  }
  bdi {
    flex: 1;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }
  small {
    color: var(--muted);
    font-size: 0.7em;
  }
  b {
    font-variant-numeric: tabular-nums;
  }
  p {
    margin: auto;
    font-size: 2rem;
    text-align: center;
  }
  @media (orientation: portrait) {
    ol {
      grid-auto-flow: row;
      grid-template: none / minmax(0, 1fr);
      font-size: 1rem;
    }
  }
</style>
