<script lang="ts">
  import { t } from '$lib/messages/index.svelte';

  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const board = getBoard();
</script>

<Stage scenery main={{ label: t('news.report'), run: () => board.next() }} />
