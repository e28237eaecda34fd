<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { namesOf } from '$lib/ui/words';
  import { awakeAt } from '$lib/views/host';
  import { secretAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import { Decision } from '../decision.svelte';
  import EitherOr from '../EitherOr.svelte';
  import Stage from '../Stage.svelte';

  const board = getBoard();
  const { step, table } = $derived(board);
  const secret = $derived(secretAt(board.snapshot));
  const names = $derived(namesOf(table.seats, secret?.seats ?? []));
  const decision = new Decision(board, 'stage.next');

  const hostOnly = $derived.by(() => {
    if (step.prompt !== 'show') return t('host.touch');
    if (step.realCard && board.live.record.deal === 'cards') return t(step.realCard, { names });
    return t(secret?.gesture ? 'host.signTo' : 'host.mouthTo', {
      names: namesOf(table.seats, awakeAt(board.snapshot))
    });
  });
</script>

<Stage main={decision.main} {hostOnly} {secret}>
  {#snippet others()}
    {#if decision.question}
      <EitherOr
        question={decision.question}
        answers={decision.answers}
        bind:chosen={decision.chosen}
      />
    {/if}
    <button class="button" onclick={() => board.send({ type: 'showCard' })}>
      {t('host.show')}
    </button>
  {/snippet}
</Stage>
