<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import type { AnswerView } from '$lib/views/step';
  import EitherOr from '../frame/EitherOr.svelte';
  import Stage from '../frame/Stage.svelte';
  import { Decision } from '../private/decision.svelte';

  let { view }: { view: AnswerView } = $props();

  const board = getBoard();
  const decision = new Decision(
    untrack(() => view),
    'stage.next'
  );
</script>

<Stage main={decision.main}>
  {#snippet others()}
    {#if view.question}<EitherOr
        question={view.question}
        answers={view.answers}
        bind:chosen={decision.chosen}
      />{/if}
    <button class="button" onclick={() => board.send({ type: 'showCard' })}>
      {t('host.show')}
    </button>
  {/snippet}
</Stage>
