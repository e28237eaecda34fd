<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import Village from '$lib/ui/Village.svelte';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const board = getBoard();
</script>

<Stage main={{ label: t('news.report'), run: () => board.next() }}>
  <div><Village time="sunlit" /></div>
</Stage>

<style>
  div {
    width: 26rem;
    height: clamp(6rem, 22dvh, 15rem);
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: 1rem;
  }
</style>
