<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { namesOf } from '$lib/ui/words';
  import { hostView } from '$lib/views/host';
  import { secretAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const board = getBoard();
  const hostOnly = $derived.by(() => {
    const { step, snapshot, table, live } = board;
    const concerned = { names: namesOf(table.seats, secretAt(snapshot)?.seats ?? []) };
    if (step.prompt !== 'show') return t('host.touch', concerned);
    if (step.realCard && live.record.deal === 'cards') return t(step.realCard, concerned);
    return t('host.showSilently', { names: namesOf(table.seats, hostView(snapshot).awake) });
  });
</script>

<Stage {hostOnly} main={{ label: t('host.show'), run: () => board.send({ type: 'showCard' }) }} />
