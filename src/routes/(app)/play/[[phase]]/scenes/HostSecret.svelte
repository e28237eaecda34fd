<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { namesOf } from '$lib/ui/words';
  import { hostView } from '$lib/views/host';
  import { secretAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const board = getBoard();
  const { step, table } = $derived(board);
  const secret = $derived(secretAt(board.snapshot));
  const names = $derived(namesOf(table.seats, secret?.seats ?? []));
  const answers = $derived((step.prompt === 'show' && step.answers) || []);

  const hostOnly = $derived.by(() => {
    if (step.prompt !== 'show') return t('host.touch');
    if (step.realCard && board.live.record.deal === 'cards') return t(step.realCard, { names });
    return t(secret?.gesture ? 'host.signTo' : 'host.mouthTo', {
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

<Stage {main} {hostOnly} {secret}>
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
