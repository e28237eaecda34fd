<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import { nameAt } from '$lib/messages/text/words';
  import { asking } from '$lib/platform/question.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import type { LeavingView } from '$lib/views/hosting/leaving';

  /** Says that a player has left or, if that still waits for the day, that they are back. */
  let { view, quiet, children }: { view: LeavingView; quiet?: boolean; children: Snippet } =
    $props();

  const board = getBoard();

  async function onclick(): Promise<void> {
    const { seat, move, hasLeft, warning } = view;
    const title = t('leaver.question', { name: nameAt(board.table.seats, seat) });
    const text = warning.map((key) => t(key)).join(' ');
    board.dialog = null;
    if (hasLeft) board.send({ type: 'cancelWaitingMove', move });
    else if (await asking.ask({ title, text, yes: t('leaver.confirm') }))
      board.send({ type: 'moveOrWait', move });
  }
</script>

<button class={['button', { quiet }]} data-leaving={view.seat} {onclick}>
  {@render children()}
</button>
