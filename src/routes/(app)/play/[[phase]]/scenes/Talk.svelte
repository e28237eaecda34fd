<script lang="ts">
  import { untrack } from 'svelte';
  import { stepOf } from '$lib/machines/game';
  import { t } from '$lib/messages/index.svelte';
  import { advance } from '$lib/record/position';
  import { speechesAt } from '$lib/views/speeches';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';
  import Clock from './Clock.svelte';

  const board = getBoard();
  const step = untrack(() => board.step);
  const { onward = 'stage.next', skip } = step.prompt === 'speech' ? step : {};
  const after = untrack(() => advance(board.live.position));
  const waiting = $derived(speechesAt(board.live)?.waiting.length ?? 0);
  const next = $derived.by(() => {
    if (board.is('nightsDead')) return 'day.spoken';
    return waiting > 1 || (after && stepOf(after.snapshot).name === step.name)
      ? 'day.nextSpeaker'
      : onward;
  });
</script>

<Stage scenery main={{ label: t(next), run: () => board.next() }}>
  <Clock />
  {#snippet others()}
    {#if waiting > 0}
      <button class="button" onclick={() => board.answer({ type: 'play.endSpeeches' })}>
        {t('day.openTalk')}
      </button>
    {:else if skip}
      <button class="button" onclick={() => board.answer({ type: 'play.skip' })}>{t(skip)}</button>
    {/if}
  {/snippet}
</Stage>
