<script lang="ts">
  import { settings } from '$lib/storage/settings.svelte';
  import { t } from '$lib/messages/index.svelte';
  import Newspaper from '$lib/ui/Newspaper.svelte';
  import { phaseName } from '$lib/ui/words';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const { game } = getBoard();
  const script = $derived(game.narrator.script);
  const firstStory = $derived(script.findIndex(({ say }) => say.startsWith('say.news.')));
</script>

<Stage lines={script.slice(0, firstStory)} main={{ label: t('news.back'), run: () => game.next() }}>
  <Newspaper
    stories={script.slice(firstStory)}
    seats={game.table.seats}
    edition={phaseName(game.table)}
  />
  {#if game.narrator.speaks && !settings.readNews}
    <button class="button" onclick={() => game.narrator.repeat()}>{t('news.read')}</button>
  {/if}
</Stage>

<style>
  :global(.stage:has(article) .lines) {
    --scale: 0.66;
  }
</style>
