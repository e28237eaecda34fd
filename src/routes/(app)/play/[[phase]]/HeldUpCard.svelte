<script lang="ts">
  import { sceneOf } from '$lib/machines/game';
  import { rulesOf } from '$lib/machines/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import RoleCard from '$lib/ui/RoleCard.svelte';
  import { caption, namesOf } from '$lib/ui/words';
  import { getBoard } from './board.svelte';
  import Private from './Private.svelte';

  const board = getBoard();
  const line = $derived(rulesOf(board.table).view.heldUp?.(sceneOf(board.snapshot)));
  const close = (): void => board.send({ type: 'close' });
</script>

<svelte:window onblur={close} />

<Private
  title={namesOf(board.table.seats, line?.seats ?? [])}
  note={line ? caption(line, board.table.seats) : undefined}
>
  {#if line?.card}<RoleCard card={line.card} />{/if}
  {#snippet actions()}<button class="button main" onclick={close}>
      {t('common.done')}
    </button>{/snippet}
</Private>
