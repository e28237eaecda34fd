<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { list } from '$lib/messages/phrases';
  import type { Scoreboard } from '$lib/tournament/scoreboard';
  import { fairnessOf } from '$lib/tournament/seating/fairness';
  import { entrantsOf } from '$lib/tournament/tournament';
  import { nameInText } from '$lib/messages/text/words';

  let { board, stage }: { board: Scoreboard; stage: number } = $props();

  /** Someone who was planned and never sat is counted too, with no games. */
  const players = $derived(
    [board.tournament, board.actual].flatMap((each) =>
      each.stages[stage] ? entrantsOf(each, each.stages[stage]) : []
    )
  );
  const { games, meetings, sameSeat, together } = $derived(
    fairnessOf(
      board.actual.stages[stage]?.schedule.map(({ seats }) => seats) ?? [],
      [...new Set(players.flatMap(({ id, out }) => (out ? [] : id)))],
      board.tournament.apart
    )
  );
  const nameOf = (id: string): string => nameInText(board.entrants.get(id)?.name ?? '');
</script>

<p>{t('plan.fairness', { games: [...new Set(games)].join('–'), meetings, sameSeat })}</p>
{#each together as pair, index (index)}
  <p class="warning">{t('plan.together', { names: list(pair.map(nameOf)) })}</p>
{/each}
