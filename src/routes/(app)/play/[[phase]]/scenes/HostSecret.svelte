<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { namesOf } from '$lib/ui/words';
  import { hostView } from '$lib/views/host';
  import { secretAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const board = getBoard();
  const secret = $derived(secretAt(board.snapshot));
  const answers = $derived((board.step.prompt === 'show' && board.step.answers) || []);

  const hostOnly = $derived.by(() => {
    const { step, snapshot, table, live } = board;
    if (step.prompt !== 'show') return t('host.walk');
    if (step.realCard && live.record.deal === 'cards')
      return t(step.realCard, { names: namesOf(table.seats, secret?.seats ?? []) });
    return t('host.signTo', { names: namesOf(table.seats, hostView(snapshot).awake) });
  });

  const main = $derived.by(() => {
    const { label = 'stage.next', move } = answers.at(-1) ?? {};
    return {
      label: t(label),
      run: () => board.answer(move ? { type: 'play.move', move } : { type: 'play.next' })
    };
  });
</script>

<Stage {hostOnly} {secret} {main}>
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
