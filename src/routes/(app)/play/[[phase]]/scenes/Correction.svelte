<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { nameAt } from '$lib/messages/text/words';
  import Stage from '../frame/Stage.svelte';

  let { voter, children }: { voter: Seat; children: Snippet } = $props();

  const board = getBoard();
</script>

<Stage lines={[]} main={{ label: t('first.pass'), run: () => board.send({ type: 'tapNobody' }) }}>
  <p class="display">{t('first.correcting', { by: nameAt(board.table.seats, voter) })}</p>
  <p class="hint">{t('first.hint')}</p>
  {@render children()}
  {#snippet others()}
    <button class="button" onclick={() => board.send({ type: 'close' })}>
      {t('common.cancel')}
    </button>
  {/snippet}
</Stage>

<style>
  .display {
    padding-inline: 0.5rem;
    background: var(--cloth);
    font-size: clamp(1.45rem, 4.2vmin, 2.4rem);
  }
</style>
