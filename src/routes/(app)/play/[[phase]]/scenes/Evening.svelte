<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import Village from '$lib/ui/Village.svelte';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const board = getBoard();
</script>

<Stage main={{ label: t('village.start'), run: () => board.next() }}>
  <button aria-label={t('village.picture')} onclick={() => board.next()}>
    <Village time="sunlit" />
  </button>
</Stage>

<style>
  button {
    width: 32rem;
    height: clamp(8rem, 30dvh, 20rem);
    overflow: hidden;
    border: 2px solid var(--gold);
    border-radius: 1rem;
  }
</style>
