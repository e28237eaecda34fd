<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { namesOf } from '$lib/messages/text/words';
  import { getBoard } from '$lib/play/board.svelte';
  import type { DoubleVoteView } from '$lib/views/step';
  import Stage from '../frame/Stage.svelte';

  let { view }: { view: DoubleVoteView } = $props();

  const board = getBoard();
  const nameOf = (seat: Seat): string => namesOf(board.table.seats, [seat]);
</script>

<Stage>
  <p class="hint">{t('vote.double.hint')}</p>
  <div class="row centred">
    {#each view.seats as seat (seat)}
      <button class="button" onclick={() => board.send({ type: 'tapSeat', seat })}>
        <bdi>{nameOf(seat)}</bdi>
      </button>
    {/each}
    <button class="button" onclick={() => board.send({ type: 'tapNobody' })}>
      {t('vote.double.nobody')}
    </button>
  </div>
</Stage>

<style>
  button {
    max-width: 100%;
    overflow-wrap: anywhere;
  }
</style>
