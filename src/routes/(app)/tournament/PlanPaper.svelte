<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { shownName } from '$lib/record/names';
  import { seatedFor, type Scoreboard } from '$lib/tournament/scoreboard';
  import { upTo } from '$lib/tournament/seating/grid';
  import { entrantsOf, roundsOf, type Fixture, type Stage } from '$lib/tournament/tournament';
  import Paper from '$lib/ui/pages/Paper.svelte';
  import { sortedByName } from '$lib/club/people/standings';

  let { board, stage, order }: { board: Scoreboard; stage: Stage; order: 'round' | 'player' } =
    $props();

  /** How many columns fit across a page. */
  const ACROSS = { tables: 4, rounds: 12 };
  const inRuns = <T,>(items: readonly T[], length: number): T[][] =>
    upTo(Math.ceil(items.length / length)).map((run) =>
      items.slice(run * length, (run + 1) * length)
    );

  const rounds = $derived(roundsOf(stage));
  const players = $derived(sortedByName(entrantsOf(board.actual, stage), ({ name }) => name));

  function placeOf(id: string, round: readonly Fixture[]): string {
    const own = round.filter(({ seats }) => seats.includes(id));
    return own.map(({ table, seats }) => `${table} / ${seats.indexOf(id) + 1}`).join(', ') || '–';
  }
</script>

<Paper>
  <h2><bdi>{shownName(board.tournament.name)}</bdi> · <bdi>{shownName(stage.name)}</bdi></h2>
  {#if order === 'round'}
    {#each rounds.flatMap((round) => inRuns(round, ACROSS.tables)) as fixtures (fixtures[0]?.id)}
      {const tables = $derived(fixtures.map((fixture) => seatedFor(board, fixture)))}
      <table class="round">
        <thead>
          <tr>
            <th scope="col">{t('tournament.round', { round: fixtures[0]?.round ?? 0 })}</th>
            {#each fixtures as { id, table } (id)}<th scope="col">
                {t('tournament.table', { table })}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each upTo(board.rules.maxPlayers) as seat (seat)}
            <tr>
              <th scope="row">{seat + 1}</th>
              {#each tables as seated, at (at)}<td><bdi>{seated[seat]?.name}</bdi></td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/each}
  {:else}
    <p>{t('plan.key')}</p>
    {#each inRuns(rounds, ACROSS.rounds) as run, at (at)}
      <table class="players">
        <thead>
          <tr>
            <th scope="col">{t('standings.player')}</th>
            {#each run as [first] (first?.id)}<th scope="col">{first?.round}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each players as { id, name } (id)}
            <tr>
              <th scope="row"><bdi>{shownName(name)}</bdi></th>
              {#each run as round (round[0]?.id)}<td>{placeOf(id, round)}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/each}
  {/if}
</Paper>

<style>
  .round {
    table-layout: fixed;
  }
  .round,
  tr {
    break-inside: avoid;
  }
  .round th:first-child {
    width: 22mm;
  }
  .players {
    font-size: 8.5pt;
  }
  .players td,
  .players thead {
    white-space: nowrap;
  }
</style>
