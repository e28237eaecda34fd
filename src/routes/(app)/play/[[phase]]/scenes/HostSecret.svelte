<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { namesOf } from '$lib/ui/words';
  import { hostView } from '$lib/views/host';
  import { secretAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';

  const board = getBoard();
  const { game } = board;
  const { name, caller } = game.step;

  const hostOnly = $derived.by(() => {
    const concerned = { names: namesOf(game.table.seats, secretAt(game.snapshot)?.seats ?? []) };
    if (!caller) return t('host.touch', concerned);
    if (name === 'publish' && game.live.record.deal === 'cards')
      return t('host.realCard', concerned);
    return t('host.showSilently', {
      names: namesOf(game.table.seats, hostView(game.snapshot).awake)
    });
  });
</script>

<Stage {hostOnly} main={{ label: t('host.show'), run: () => board.show({ kind: 'secret' }) }} />
