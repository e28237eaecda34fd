<script lang="ts">
  // A host's secret step, while somebody else may be looking at the screen.
  import { t } from '$lib/messages/index.svelte';
  import { isWaitingForSleep } from '$lib/views/pace';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const board = getBoard();
  const main = $derived.by(() => {
    if (isWaitingForSleep(board.live))
      return { label: t('stage.asleep'), run: () => board.answer({ type: 'play.asleep' }) };
    // By day, a secret step opens with "close your eyes".
    const label = t(board.step.phase === 'day' ? 'stage.asleep' : 'host.showStep');
    return { label, run: () => board.send({ type: 'showStepSecret' }) };
  });
</script>

<Stage {main}>
  {#if board.script.length === 0}<p class="display">{t('host.hiddenStep')}</p>{/if}
</Stage>

<style>
  p {
    font-size: 1.75rem;
  }
</style>
