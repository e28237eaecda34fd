<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import Skyline from '$lib/ui/scenery/Skyline.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import Stage from '../frame/Stage.svelte';

  const board = getBoard();
</script>

<Stage main={{ label: t('village.start'), run: () => board.send({ type: 'next' }) }}>
  <button aria-label={t('village.picture')} onclick={() => board.send({ type: 'next' })}>
    <Skyline time="day" />
  </button>
</Stage>

<style>
  button {
    width: 38rem;
    height: clamp(6rem, 22dvh, 11rem);
    border-radius: 1rem;
  }
</style>
