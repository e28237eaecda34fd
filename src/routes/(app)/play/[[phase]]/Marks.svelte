<script lang="ts">
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import { t } from '$lib/messages/index.svelte';
  import { MARKS } from '$lib/record/progress';
  import { getBoard } from './board.svelte';

  const { game } = getBoard();
  const marks = $derived(
    MARKS.flatMap((mark) => {
      const count = game.table.marks.filter((left) => left === mark).length;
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
