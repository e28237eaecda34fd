<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import RoleCard from '$lib/ui/cards/RoleCard.svelte';
  import { caption, namesOf } from '$lib/messages/text/words';
  import WholePage from './WholePage.svelte';

  const board = getBoard();
  const line = $derived(board.heldUp);
  const close = (): void => board.send({ type: 'close' });
</script>

<svelte:window onblur={close} />

<WholePage
  title={namesOf(board.table.seats, line?.seats ?? [])}
  note={line ? caption(line, board.table.seats) : undefined}
>
  {#if line?.card}<RoleCard card={line.card} />{/if}
  {#snippet actions()}<button class="button main" onclick={close}>
      {t('common.done')}
    </button>{/snippet}
</WholePage>
