<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import Skyline from '$lib/ui/scenery/Skyline.svelte';
  import { daylight } from '$lib/ui/scenery/timeOfDay';
  import { getBoard } from '$lib/play/board.svelte';
  import Stage from '../frame/Stage.svelte';

  const board = getBoard();
</script>

<Stage main={{ label: t('village.start'), run: () => board.send({ type: 'next' }) }}>
  <div class="scenery">
    <button aria-label={t('village.picture')} onclick={() => board.send({ type: 'next' })}>
      <Skyline time={daylight()} />
    </button>
  </div>
</Stage>

<style>
  button {
    width: 100%;
    border-radius: 1rem;
  }
</style>
