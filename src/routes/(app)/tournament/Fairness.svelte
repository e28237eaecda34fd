<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { list } from '$lib/messages/phrases';
  import type { Scoreboard } from '$lib/tournament/scoreboard';
  import { fairnessOf } from '$lib/tournament/seating/fairness';
  import { entrantsOf, type Stage } from '$lib/tournament/tournament';
  import { nameInText } from '$lib/messages/text/words';

  let { board, stage }: { board: Scoreboard; stage: Stage } = $props();

  const { games, meetings, sameSeat, together } = $derived(
    fairnessOf(
      stage.schedule.map(({ seats }) => seats),
      entrantsOf(board.tournament, stage).flatMap(({ id, out }) => (out ? [] : id)),
      board.tournament.apart
    )
  );
  const nameOf = (id: string): string => nameInText(board.entrants.get(id)?.name ?? '');
</script>

<p>{t('plan.fairness', { games: [...new Set(games)].join('–'), meetings, sameSeat })}</p>
{#each together as pair, index (index)}
  <p class="warning">{t('plan.together', { names: list(pair.map(nameOf)) })}</p>
{/each}
