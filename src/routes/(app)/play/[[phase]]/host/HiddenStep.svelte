<script lang="ts">
  // Stands in for a secret step while players may be looking at the host's screen.
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import Stage from '../frame/Stage.svelte';

  const board = getBoard();
  const main = $derived.by(() => {
    if (board.step.kind === 'sendToSleep')
      return { label: t('stage.asleep'), run: () => board.send({ type: 'eyesClosed' }) };
    // By day, a secret step opens with "close your eyes".
    const label = t(board.table.phase === 'day' ? 'stage.asleep' : 'host.showStep');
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
