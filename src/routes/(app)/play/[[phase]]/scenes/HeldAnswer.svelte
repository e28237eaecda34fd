<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import { secretAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import { Decision } from '../decision.svelte';
  import EitherOr from '../EitherOr.svelte';
  import Hold from '../Hold.svelte';
  import SecretCard from '../SecretCard.svelte';
  import Stage from '../Stage.svelte';
  import TurnClock from './TurnClock.svelte';

  /** In milliseconds. A glance at no news would otherwise be shorter than one at some. */
  const LEAST_LOOK = 3000;

  const board = getBoard();
  const step = untrack(() => board.step);
  const secret = untrack(() => secretAt(board.snapshot));
  const decision = new Decision(board, 'common.done');

  let seen = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (seen = true), LEAST_LOOK);
    return () => clearTimeout(timer);
  });

  const main = $derived.by(() => {
    if (step.timed || step.prompt === 'meet') return undefined;
    return { label: decision.main.label, run: seen && decision.main.run };
  });
</script>

<Stage {main} lines={secret || step.timed ? [] : undefined}>
  {#if secret}
    <div class="answer"><Hold><SecretCard {secret} twoWay={step.prompt !== 'meet'} /></Hold></div>
  {:else if step.timed}
    <p class="display">{t('turn.noted')}</p>
  {/if}
  <TurnClock />
  {#if decision.question}
    <EitherOr
      question={decision.question}
      answers={decision.answers}
      bind:chosen={decision.chosen}
    />
  {/if}
</Stage>

<style>
  p {
    font-size: clamp(1.45rem, 4.2vmin, 2.6rem);
    text-wrap: balance;
  }
  .answer {
    --card: clamp(14rem, 34dvh, 26rem);
  }
</style>
