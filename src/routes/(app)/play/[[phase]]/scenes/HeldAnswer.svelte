<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { secretAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Hold from '../Hold.svelte';
  import { leastLook } from '../leastLook.svelte';
  import SecretCard from '../SecretCard.svelte';
  import Stage from '../Stage.svelte';
  import TurnClock from './TurnClock.svelte';

  const { game } = getBoard();
  const { name, timed } = game.step;
  const secret = secretAt(game.snapshot);
  const look = leastLook();
  look.start();

  const publish = (tell: boolean): unknown => game.decide({ type: 'publish', tell });
  const main = $derived.by(() => {
    if (timed || name === 'meet') return undefined;
    if (name === 'publish')
      return { label: t('turn.tell'), run: look.over && (() => publish(true)) };
    return { label: t('common.done'), run: look.over && (() => game.next()) };
  });
</script>

<Stage {main} lines={secret || timed ? [] : undefined}>
  {#if secret}
    <div class="answer"><Hold><SecretCard {secret} twoWay={name !== 'meet'} /></Hold></div>
  {:else if timed}
    <p class="display">{t('turn.noted')}</p>
  {/if}
  <TurnClock />
  {#snippet others()}
    {#if name === 'publish'}
      <button class="button" disabled={!look.over} onclick={() => publish(false)}>
        {t('turn.keepSilent')}
      </button>
    {/if}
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
