<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { secretAt } from '$lib/views/turn';
  import { getBoard } from './board.svelte';
  import { Decision } from './decision.svelte';
  import EitherOr from './EitherOr.svelte';
  import Private from './Private.svelte';
  import SecretCard from './SecretCard.svelte';

  const board = getBoard();
  const decision = new Decision(board, 'common.done');
  const { label, run } = $derived(decision.main);
</script>

<svelte:window onblur={() => board.send({ type: 'close' })} />

<Private title={t('look.silent')}>
  <SecretCard secret={secretAt(board.snapshot)} />
  {#snippet actions()}
    {#if decision.question}
      <EitherOr
        question={decision.question}
        answers={decision.answers}
        bind:chosen={decision.chosen}
      />
    {/if}
    <button class="button main" disabled={!run} onclick={run}>{label}</button>
  {/snippet}
</Private>
