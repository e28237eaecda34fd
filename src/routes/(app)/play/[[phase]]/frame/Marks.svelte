<script lang="ts">
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import { t } from '$lib/messages/index.svelte';
  import { MARKS, timesMarked } from '$lib/record/marks';
  import { getBoard } from '$lib/play/board.svelte';

  const board = getBoard();
  const marks = $derived(
    MARKS.flatMap((mark) => {
      const count = timesMarked(board.table.marks, mark);
      return count === 0
        ? []
        : [`${t(`mark.${mark}`)} ${count > 1 ? t('setup.times', { count }) : ''}`.trim()];
    })
  );
</script>

{#if marks.length > 0}
  <p class="warning" data-marks>
    <LockOpen size="1em" />
    {t('gate.marks', { marks: marks.join(', ') })}
  </p>
{/if}

<style>
  p {
    font-size: 0.8rem;
    line-height: 1.15;
    text-align: center;
  }
  p :global(svg) {
    vertical-align: -0.1em;
  }
</style>
