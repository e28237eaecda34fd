<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';
  import Clock from './Clock.svelte';

  const board = getBoard();
</script>

<Stage scenery main={{ label: t('day.spoken'), run: () => board.answer({ type: 'play.confirm' }) }}>
  <Clock />
</Stage>
