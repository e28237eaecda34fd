<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { calledOut } from '$lib/ui/words';
  import { awakeAt } from '$lib/views/host';
  import { getBoard } from '../board.svelte';
  import Clock from '../scenes/Clock.svelte';
  import Stage from '../Stage.svelte';

  const board = getBoard();
  const hostOnly = $derived(
    board.step.note
      ? t(board.step.note)
      : t('host.awake', { names: calledOut(board.table.seats, awakeAt(board.snapshot)) })
  );
</script>

<Stage {hostOnly} main={{ label: t('stage.next'), run: () => board.next() }}>
  <Clock />
</Stage>
