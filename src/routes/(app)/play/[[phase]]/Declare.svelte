<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { declarationsAt, type Declaration } from '$lib/views/declare';
  import { getBoard } from './board.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const board = getBoard();
  let refused = $state(false);

  async function declare({ ending, move }: Declaration): Promise<void> {
    const { key } = board;
    refused = !board.snapshot.can(move);
    if (refused) return;
    onclose();
    const question = { title: t(ending.says), text: t('declare.sure'), yes: t('declare.confirm') };
    if (await asking.ask(question)) board.answer({ type: 'play.move', move }, key);
  }
</script>

<Dialog title={t('declare.title')} {onclose}>
  <p class="hint">{t(board.byTablet ? 'declare.noHost' : 'declare.text')}</p>
  {#each declarationsAt(board.live) as each (each.ending.id)}
    <button class="button" onclick={() => declare(each)}>{t(each.ending.says)}</button>
  {/each}
  {#if refused}<p class="warning" role="alert">{t('declare.refused')}</p>{/if}
</Dialog>
