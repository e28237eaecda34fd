<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import Stepper from '$lib/ui/controls/Stepper.svelte';
  import { getBoard } from '$lib/play/board.svelte';

  const MOST = 9;

  let { seat }: { seat: Seat } = $props();

  const board = getBoard();
  const count = $derived(board.table.seats[seat - 1]?.warnings ?? 0);
</script>

<div class="row spread">
  {t('seat.warnings')}
  <Stepper
    label={t('seat.warnings')}
    value={count}
    min={0}
    max={MOST}
    onchange={(count) => board.send({ type: 'setWarnings', seat, count })}
  >
    <output>{count}</output>
  </Stepper>
</div>
