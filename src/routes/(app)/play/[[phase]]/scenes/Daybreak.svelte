<script lang="ts">
  import { t } from '$lib/messages/index.svelte';

  import { getBoard } from '$lib/play/board.svelte';
  import Stage from '../frame/Stage.svelte';

  const board = getBoard();
</script>

<Stage scenery main={{ label: t('news.report'), run: () => board.send({ type: 'next' }) }} />
