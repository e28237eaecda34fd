<script lang="ts">
  import { note } from '$lib/play/changes';
  import { asking } from '$lib/platform/question.svelte';
  import { t } from '$lib/messages/index.svelte';
  import type { Seat } from '$lib/rules/game';
  import { namesOf } from '$lib/ui/words';
  import { firstVoteAt } from '$lib/views/votes';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const board = getBoard();
  const { game } = board;

  const vote = $derived(firstVoteAt(game.live));
  const names = $derived(namesOf(game.table.seats, vote.suspects));

  const shortlist = (seats: readonly Seat[] | null): unknown =>
    game.change(note({ shortlist: seats && [...seats] }), game.key);
  const nominate = (by: Seat, target: Seat | null): unknown =>
    game.decide({ type: 'nominate', by, target });

  board.lendSeats(() => {
    const { voter, targets, suspects } = vote;
    if (voter) return { targets, picked: [], pick: (seat) => nominate(voter, seat) };
    const toggled = (seat: Seat): Seat[] =>
      targets.filter((each) => suspects.includes(each) !== (each === seat));
    return { targets, picked: suspects, pick: (seat) => shortlist(toggled(seat)) };
  });

  async function confirm(): Promise<void> {
    const { key } = game;
    const seats = vote.suspects;
    const yes = t('suspects.confirm', { count: 1 });
    if (seats.length === 1 && !(await asking.ask({ title: names, text: t('suspects.lone'), yes })))
      return;
    await game.decide({ type: 'suspects', seats }, key);
  }
</script>

{#if vote.voter}
  {const voter = $derived(vote.voter)}
  <Stage main={{ label: t('first.pass'), run: () => nominate(voter, null) }}>
    <p class="hint">{t('first.hint')}</p>
    {#snippet others()}
      <button class="button" onclick={() => shortlist(vote.suspects)}>{t('day.toSuspects')}</button>
    {/snippet}
  </Stage>
{:else}
  <Stage
    main={{
      label: t(names ? 'suspects.confirm' : 'suspects.none', { count: vote.suspects.length }),
      run: confirm
    }}
  >
    <p class={['display', { many: names.length > 80 }]}><bdi>{names}</bdi></p>
    <p class="hint">{t('suspects.hint')}</p>
    {#snippet others()}
      {#if vote.unfinished}<button class="button" onclick={() => shortlist(null)}>
          {t('suspects.backToVote')}
        </button>{/if}
    {/snippet}
  </Stage>
{/if}

<style>
  .display {
    color: var(--clan);
    font-size: 1.75rem;
  }
  .many {
    font-size: 1.25rem;
  }
</style>
