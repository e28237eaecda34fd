<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { voteBy } from '$lib/record/recast';
  import { namesOf } from '$lib/ui/words';
  import { choiceAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';
  import Voters from './Voters.svelte';

  let { voter, onvoter }: { voter: Seat; onvoter: (seat: Seat | null) => void } = $props();

  const board = getBoard();
  const named = $derived(voteBy(board.live.position, voter)?.target ?? null);

  function recast(target: Seat | null): void {
    if (target === named) onvoter(null);
    else board.answer({ type: 'play.recast', by: voter, target });
  }

  board.lendSeats(() => ({
    targets: choiceAt(board.snapshot).targets.filter((seat) => seat !== voter),
    picked: named ? [named] : [],
    pick: recast
  }));
</script>

<Stage lines={[]} main={{ label: t('first.pass'), run: () => recast(null) }}>
  <div role="status">
    <p class="display">
      {t('first.anew')} <bdi>{namesOf(board.table.seats, [voter])}</bdi>
    </p>
    <p class="hint">{t('first.hint')}</p>
  </div>
  <Voters {voter} {onvoter} />
  {#snippet others()}
    <button class="button" onclick={() => onvoter(null)}>{t('first.keep')}</button>
  {/snippet}
</Stage>

<style>
  div {
    padding-inline: 0.5rem;
    border-radius: 1rem;
    background: var(--cloth);
  }
  .display {
    font-size: clamp(1.45rem, 4.2vmin, 2.6rem);
  }
  bdi {
    color: var(--gold);
  }
</style>
