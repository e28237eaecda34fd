<script lang="ts">
  import { settings } from '$lib/storage/settings.svelte';
  import { splitNews } from '$lib/engine/line';
  import { t } from '$lib/messages/index.svelte';
  import Newspaper from '$lib/ui/scenery/Newspaper.svelte';
  import { phaseName } from '$lib/messages/text/words';
  import { getBoard } from '$lib/play/board.svelte';
  import Stage from '../frame/Stage.svelte';

  const board = getBoard();
  const { opening, stories } = $derived(splitNews(board.script));
</script>

<Stage lines={opening} main={{ label: t('news.back'), run: () => board.send({ type: 'next' }) }}>
  <Newspaper {stories} seats={board.table.seats} edition={phaseName(board.table)} />
  {#if board.speaks && !settings.readNews}
    <button class="button" onclick={() => board.send({ type: 'repeat' })}>{t('news.read')}</button>
  {/if}
</Stage>

<style>
  :global(.stage:has(article) .lines) {
    --scale: 0.66;
  }
</style>
