<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import type { Declaration } from '$lib/views/declare';

  let { onclose }: { onclose: () => void } = $props();

  const board = getBoard();
  let refused = $state(false);

  async function declare({ ending, move }: Declaration): Promise<void> {
    const { key } = board;
    refused = !board.can({ type: 'move', move });
    if (refused) return;
    onclose();
    const question = { title: t(ending.says), text: t('declare.sure'), yes: t('declare.confirm') };
    if (await asking.ask(question)) board.send({ type: 'move', move, at: key });
  }
</script>

<Dialog title={t('declare.title')} {onclose}>
  <p class="hint">{t(board.takesConcessions ? 'declare.text' : 'declare.noHost')}</p>
  {#each board.declarations as each (each.ending.id)}
    <button class="button" onclick={() => declare(each)}>{t(each.ending.says)}</button>
  {/each}
  {#if refused}<p class="warning" role="alert">{t('declare.refused')}</p>{/if}
</Dialog>
