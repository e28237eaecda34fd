<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { choiceAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  let { children }: { children: Snippet } = $props();

  const board = getBoard();
  const { step, snapshot, table } = $derived(board);

  const naming = (target: Seat | null) => ({
    type: step.prompt === 'nominate' ? step.move : '',
    by: table.floor ?? 0,
    target
  });
  const nominate = (target: Seat | null): void =>
    board.answer({ type: 'play.move', move: naming(target) });
  const targets = $derived(choiceAt(snapshot).targets.filter((seat) => snapshot.can(naming(seat))));

  board.lendSeats(() => ({ targets, picked: [], pick: nominate }));
</script>

<Stage main={{ label: t('first.pass'), run: () => nominate(null) }}>
  {#if !board.isTipped}<p class="hint">{t('first.hint')} {t('first.tapVoter')}</p>{/if}
  {@render children()}
  {#snippet others()}
    <button class="button" onclick={() => board.next()}>{t('day.toSuspects')}</button>
  {/snippet}
</Stage>
