<script lang="ts">
  import { untrack } from 'svelte';
  import type { Secret } from '$lib/engine/cards';
  import { t } from '$lib/messages/index.svelte';
  import type { AnswerView } from '$lib/views/step';
  import TurnClock from '../clock/TurnClock.svelte';
  import EitherOr from '../frame/EitherOr.svelte';
  import Stage from '../frame/Stage.svelte';
  import { Decision } from './decision.svelte';
  import Hold from './Hold.svelte';
  import SecretCard from './SecretCard.svelte';

  /** Every look lasts at least this many milliseconds, or a short one would show that there was no news. */
  const LEAST_LOOK = 3000;

  let { view, secret }: { view: AnswerView; secret: Secret | null } = $props();

  const decision = new Decision(
    untrack(() => view),
    'common.done'
  );

  let seen = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (seen = true), LEAST_LOOK);
    return () => clearTimeout(timer);
  });

  const main = $derived.by(() => {
    if (view.question && view.isTimed) return decision.main;
    if (view.isTimed || view.isMeeting) return undefined;
    return { label: decision.main.label, run: seen && decision.main.run };
  });
</script>

<Stage {main} lines={secret || view.isTimed ? [] : undefined}>
  {#if secret}
    <div class="answer"><Hold><SecretCard {secret} twoWay={!view.isMeeting} /></Hold></div>
  {:else if view.isTimed}
    <p class="display">{t('turn.noted')}</p>
  {/if}
  <TurnClock />
  {#if view.question}<EitherOr
      question={view.question}
      answers={view.answers}
      bind:chosen={decision.chosen}
    />{/if}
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
