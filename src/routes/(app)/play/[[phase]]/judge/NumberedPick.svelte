<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { list } from '$lib/messages/phrases';
  import { getBoard } from '$lib/play/board.svelte';
  import { identifyText } from '$lib/messages/text/words';
  import type { PickView } from '$lib/views/pick';
  import Clock from '../clock/Clock.svelte';
  import Stage from '../frame/Stage.svelte';
  import SeatCount from './SeatCount.svelte';

  let { view }: { view: PickView } = $props();

  const board = getBoard();

  /** Tapping the last seat makes the move, so this button is only for picking nobody, or fewer seats than allowed. */
  const main = $derived.by(() => {
    if (!view.nobody) return { label: t('pick.prompt') };
    if (!view.picks?.length)
      return { label: t(view.nobody), run: () => board.send({ type: 'tapNobody' }) };
    const label = t(view.confirm, { names: list(view.picks.map(String)) });
    return { label, run: () => board.send({ type: 'confirm' }) };
  });
</script>

<Stage {main} lines={view.identifies ? [] : undefined}>
  {#if view.identifies}
    <p class="display">{identifyText(view)}</p>
  {:else if view.countsSeats}
    <SeatCount />
  {:else}
    <Clock />
  {/if}
</Stage>

<style>
  p {
    color: var(--gold);
    font-size: clamp(1.6rem, 5vmin, 3rem);
  }
</style>
