<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import Stage from '../frame/Stage.svelte';
  import Clock from '../clock/Clock.svelte';

  const board = getBoard();
</script>

<Stage scenery main={{ label: t('day.spoken'), run: () => board.send({ type: 'confirm' }) }}>
  <Clock />
</Stage>
