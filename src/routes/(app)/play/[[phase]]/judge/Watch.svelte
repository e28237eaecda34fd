<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import Clock from '../clock/Clock.svelte';
  import Stage from '../frame/Stage.svelte';

  const board = getBoard();
</script>

<Stage main={{ label: t('stage.next'), run: () => board.send({ type: 'next' }) }}>
  <Clock />
</Stage>
