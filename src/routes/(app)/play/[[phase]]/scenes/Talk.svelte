<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import type { TalkView } from '$lib/views/step';
  import Clock from '../clock/Clock.svelte';
  import Stage from '../frame/Stage.svelte';

  let { view }: { view: TalkView } = $props();

  const board = getBoard();
</script>

<Stage scenery main={{ label: t(view.onward), run: () => board.send({ type: 'next' }) }}>
  <Clock />
  {#snippet others()}
    {#if view.hasSpeechesLeft}
      <button class="button" onclick={() => board.send({ type: 'endSpeeches' })}>
        {t('day.openTalk')}
      </button>
    {:else if view.skip}
      <button class="button" onclick={() => board.send({ type: 'skip' })}>{t(view.skip)}</button>
    {/if}
  {/snippet}
</Stage>
