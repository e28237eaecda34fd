<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import ChangePlayers from '../dialogs/ChangePlayers.svelte';

  let { hasLesson }: { hasLesson: boolean } = $props();

  const board = getBoard();

  async function again(): Promise<void> {
    const { key } = board;
    const text = t(board.hasRealCards ? 'cards.againText' : 'deal.againText');
    if (await asking.ask({ title: t('deal.againTitle'), text, yes: t('deal.again') }))
      board.send({ type: 'dealAgain', at: key });
  }
</script>

{#if hasLesson}
  <button class="button" onclick={() => board.send({ type: 'howToPlay' })}>{t('how.title')}</button>
{/if}
{#if board.can({ type: 'dealAgain' })}
  <button class="button" onclick={again}>{t('deal.again')}</button>
{/if}
<ChangePlayers />
