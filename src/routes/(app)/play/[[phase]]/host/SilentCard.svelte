<script lang="ts">
  // The host turns the tablet to the player who was called, who sees their answer and nothing else.
  import { Secrets } from '$lib/play/secrets.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import EitherOr from '../frame/EitherOr.svelte';
  import WholePage from '../frame/WholePage.svelte';
  import { Decision } from '../private/decision.svelte';
  import SecretCard from '../private/SecretCard.svelte';

  const board = getBoard();
  const { step: view, secret } = new Secrets();
  const decision = view?.kind === 'answer' ? new Decision(view, 'common.done') : undefined;
</script>

<svelte:window onblur={() => board.send({ type: 'close' })} />

<WholePage title={t('look.silent')}>
  <SecretCard {secret} />
  {#snippet actions()}
    {#if decision}
      {const { view, main } = $derived(decision)}
      {#if view.question}<EitherOr
          question={view.question}
          answers={view.answers}
          bind:chosen={decision.chosen}
        />{/if}
      <button class="button main" disabled={!main.run} onclick={main.run}>{main.label}</button>
    {/if}
  {/snippet}
</WholePage>
