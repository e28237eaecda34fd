<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import { secretAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Hold from '../Hold.svelte';
  import SecretCard from '../SecretCard.svelte';
  import Stage from '../Stage.svelte';
  import TurnClock from './TurnClock.svelte';

  /** In milliseconds. A glance at no news would otherwise be shorter than one at some. */
  const LEAST_LOOK = 3000;

  const board = getBoard();
  const step = untrack(() => board.step);
  const secret = untrack(() => secretAt(board.snapshot));
  const answers = (step.prompt === 'show' && step.answers) || [];

  let seen = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (seen = true), LEAST_LOOK);
    return () => clearTimeout(timer);
  });

  const main = $derived.by(() => {
    if (step.timed || step.prompt === 'meet') return undefined;
    const { label = 'common.done', move } = answers.at(-1) ?? {};
    return {
      label: t(label),
      run: seen && (() => board.answer(move ? { type: 'play.move', move } : { type: 'play.next' }))
    };
  });
</script>

<Stage {main} lines={secret || step.timed ? [] : undefined}>
  {#if secret}
    <div class="answer"><Hold><SecretCard {secret} twoWay={step.prompt !== 'meet'} /></Hold></div>
  {:else if step.timed}
    <p class="display">{t('turn.noted')}</p>
  {/if}
  <TurnClock />
  {#snippet others()}
    {#each answers.slice(0, -1) as { label, move } (label)}
      <button
        class="button"
        disabled={!seen}
        onclick={() => board.answer({ type: 'play.move', move })}
      >
        {t(label)}
      </button>
    {/each}
  {/snippet}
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
