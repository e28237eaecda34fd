<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import Stage from '../frame/Stage.svelte';

  let { children }: { children: Snippet } = $props();

  const board = getBoard();
</script>

<Stage main={{ label: t('first.pass'), run: () => board.send({ type: 'tapNobody' }) }}>
  {#if !board.isTipped}<p class="hint">{t('first.hint')}</p>{/if}
  {@render children()}
  {#snippet others()}
    <button class="button" onclick={() => board.send({ type: 'next' })}>
      {t('day.toSuspects')}
    </button>
  {/snippet}
</Stage>
