<script lang="ts">
  // The tablet in the middle of the table at night. Only the role that is called has its eyes open.
  import type { Seat } from '$lib/engine/game';
  import { say } from '$lib/engine/line';
  import { Secrets } from '$lib/play/secrets.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import Ring from '$lib/ui/seats/Ring.svelte';
  import TwoWaySeat from '$lib/ui/seats/TwoWaySeat.svelte';
  import Scene from '../frame/Scene.svelte';
  import Stage from '../frame/Stage.svelte';
  import Pick from '../scenes/Pick.svelte';
  import HeldAnswer from './HeldAnswer.svelte';

  const board = getBoard();
  const secrets = new Secrets();
  const seats = $derived(board.table.seats);
  const view = $derived(secrets.step ?? board.step);
  const picker = $derived(secrets.picker);
  const isTappable = (seat: Seat): boolean =>
    !board.turn.isClosing && !!picker?.targets.includes(seat);
</script>

<Ring count={seats.length} form="twoWay">
  {#key board.key}
    {#if board.turn.isSendingToSleep}
      <Stage lines={say('say.closeEyes')} />
    {:else if view.kind === 'answer'}
      <HeldAnswer {view} secret={secrets.secret} />
    {:else if view.kind === 'pick'}
      <Pick {view} briefing={secrets.secret} />
    {:else}
      <Scene {view} />
    {/if}
  {/key}
  {#snippet tile(seat)}
    {const view = $derived(seats[seat - 1])}
    {#if view}
      <TwoWaySeat
        {view}
        picked={picker && (!view.dead || picker.targets.includes(seat))
          ? picker.picked.includes(seat)
          : undefined}
        ribbon={picker?.isPair && picker.picked[1] === seat ? 'blue' : 'red'}
        onclick={isTappable(seat) ? () => board.send({ type: 'tapSeat', seat }) : undefined}
      />
    {/if}
  {/snippet}
</Ring>
