<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { GESTURES } from '$lib/engine/gestures';
  import { t } from '$lib/messages/index.svelte';
  import { phraseOf } from '$lib/messages/keys';
  import Emblem from '$lib/ui/Emblem.svelte';
  import { cardName, namesOf } from '$lib/ui/words';
  import { hostView } from '$lib/views/host';
  import { secretAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const board = getBoard();
  const { step, table } = $derived(board);
  const secret = $derived(secretAt(board.snapshot));
  const names = $derived(namesOf(table.seats, secret?.seats ?? []));
  const gesture = $derived(secret?.gesture && GESTURES[secret.gesture]);
  const answers = $derived((step.prompt === 'show' && step.answers) || []);

  const howToTell = $derived.by(() => {
    if (step.prompt !== 'show') return t('host.touch', { names });
    if (step.realCard && board.live.record.deal === 'cards') return t(step.realCard, { names });
    return t(gesture ? 'host.signTo' : 'host.mouthTo', {
      names: namesOf(table.seats, hostView(board.snapshot).awake)
    });
  });

  const main = $derived.by(() => {
    const { label = 'stage.next', move } = answers.at(-1) ?? {};
    return {
      label: t(label),
      run: () => board.answer(move ? { type: 'play.move', move } : { type: 'play.next' })
    };
  });
</script>

<Stage {main}>
  <div class="host">
    <p class="eyebrow"><EyeOff size="1.2em" />{t('stage.hostOnly')}</p>
    {#if secret && step.prompt === 'show'}
      <p class="answer" data-answer={phraseOf(secret.says)}>
        {t(secret.says)}
        <bdi>{names}</bdi>
      </p>
      <p class="sign display">
        <Emblem of={(gesture ?? secret).emblem} size="1.4em" />
        {gesture ? t(gesture.name) : secret.card && cardName(secret.card)}
      </p>
    {/if}
    <p>{howToTell}</p>
  </div>
  {#snippet others()}
    <button class="button" onclick={() => board.send({ type: 'showCard' })}>
      {t('host.show')}
    </button>
    {#each answers.slice(0, -1) as { label, move } (label)}
      <button class="button" onclick={() => board.answer({ type: 'play.move', move })}>
        {t(label)}
      </button>
    {/each}
  {/snippet}
</Stage>

<style>
  .host {
    display: grid;
    gap: 0.35rem;
    padding: 0.6rem 1.1rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
  }
  .eyebrow,
  .sign {
    display: flex;
    gap: 0.35em;
    align-items: center;
    justify-content: center;
  }
  .eyebrow {
    color: var(--neutral);
  }
  .answer {
    font-size: clamp(1.05rem, 2.8vmin, 1.5rem);
    font-weight: 600;
  }
  .sign {
    color: var(--gold);
    font-size: clamp(1.6rem, 5.5vmin, 3rem);
  }
</style>
