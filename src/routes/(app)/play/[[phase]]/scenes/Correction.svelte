<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Seat } from '$lib/engine/game';
  import type { Move } from '$lib/engine/moves';
  import { t } from '$lib/messages/index.svelte';
  import { couldHaveNamed } from '$lib/record/corrections';
  import { nameAt } from '$lib/ui/words';
  import { choiceAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  let { given, onclose, children }: { given: Move; onclose: () => void; children: Snippet } =
    $props();

  const board = getBoard();
  // The seats ask for their targets once more as this closes, when the prop is gone.
  const move = untrack(() => given);
  const targets = $derived(
    couldHaveNamed(board.live.position, move, choiceAt(board.snapshot).targets)
  );

  function name(target: Seat | null): void {
    board.answer({ type: 'play.correct', move: { ...move, target } });
    onclose();
  }

  board.lendSeats(() => ({ targets, picked: move.target ? [move.target] : [], pick: name }));
</script>

<Stage lines={[]} main={{ label: t('first.pass'), run: () => name(null) }}>
  <p class="display">{t('first.correcting', { by: nameAt(board.table.seats, move.by ?? 0) })}</p>
  <p class="hint">{t('first.hint')}</p>
  {@render children()}
  {#snippet others()}
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
  {/snippet}
</Stage>

<style>
  .display {
    padding-inline: 0.5rem;
    background: var(--cloth);
    font-size: clamp(1.45rem, 4.2vmin, 2.4rem);
  }
</style>
