<script lang="ts">
  // The host's own secret pick. Eyes are open, so no seat is marked, and a lot shows nothing at all.
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { moveOf } from '$lib/record/picks';
  import { nameAt } from '$lib/ui/words';
  import { choiceAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const board = getBoard();
  const isShown = $derived(board.is('stepSecret'));

  function pick(seat: Seat): void {
    const move = moveOf(board.snapshot, { picks: [seat], instead: false });
    if (move) board.answer({ type: 'play.move', move });
  }
</script>

<Stage main={{ label: t('host.drawLots'), run: () => board.answer({ type: 'play.drawLots' }) }}>
  {#if board.step.note}<p>{t(board.step.note)}</p>{/if}
  {#if isShown}
    <div class="row centred choices" role="group" aria-label={t('stage.hostOnly')}>
      {#each choiceAt(board.snapshot).targets as seat (seat)}
        <button class="button" data-choice={seat} onclick={() => pick(seat)}>
          <bdi>{nameAt(board.table.seats, seat)}</bdi>
        </button>
      {/each}
    </div>
  {/if}
  {#snippet others()}
    <button
      class="button"
      onclick={() => board.send({ type: isShown ? 'hideSecrets' : 'showStepSecret' })}
    >
      <EyeOff size="1.2em" />{t(isShown ? 'look.hide' : 'host.chooseMyself')}
    </button>
  {/snippet}
</Stage>

<style>
  .choices {
    padding: 0.4rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 0.85rem;
  }
</style>
