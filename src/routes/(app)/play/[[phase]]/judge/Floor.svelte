<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { namesOf } from '$lib/ui/words';
  import { onwardAt } from '$lib/views/judge';
  import { choiceAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Clock from '../scenes/Clock.svelte';
  import Stage from '../Stage.svelte';

  const board = getBoard();
  const mayName = $derived(!!board.step.awaits);
  const picked = $derived(board.live.progress.picks ?? []);

  board.lendSeats(() => (mayName ? { targets: choiceAt(board.snapshot).targets, picked } : null));
</script>

<Stage
  main={{
    label: t(onwardAt(board.live)),
    run: () => board.answer({ type: mayName ? 'play.confirm' : 'play.next' })
  }}
>
  <Clock />
  {#if mayName}
    <p class={{ hint: picked.length === 0 }}>
      {picked.length > 0
        ? t('judge.nominates', { names: namesOf(board.table.seats, picked) })
        : t('judge.tapNominee')}
    </p>
  {/if}
</Stage>
