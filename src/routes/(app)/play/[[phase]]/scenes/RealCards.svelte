<script lang="ts">
  // The deal with real cards: they are handed out and, with no host, told to the app.
  import { t } from '$lib/messages/index.svelte';
  import { roleName } from '$lib/messages/text/words';
  import { getBoard } from '$lib/play/board.svelte';
  import type { RealCardsView } from '$lib/views/realCards';
  import Stage from '../frame/Stage.svelte';
  import DealButtons from './DealButtons.svelte';

  let { view }: { view: RealCardsView } = $props();

  const board = getBoard();
  const { told, deck, spare, hasLesson } = $derived(view);
  const { seats, redeals } = $derived(board.table);
  const cards = $derived(
    deck.map(({ role, count }) => roleName(role) + (count > 1 ? `\u00a0×${count}` : '')).join(', ')
  );
  const main = $derived(
    told === null
      ? { label: t('cards.taken'), run: () => board.send({ type: 'next' }) }
      : {
          label: t('cards.check'),
          run: board.can({ type: 'ready' }) && (() => board.send({ type: 'ready' }))
        }
  );
</script>

<Stage {main}>
  {#if told}
    <p role="status">{t('cards.progress', { told, players: seats.length })}</p>
    <p class="hint">{t('cards.correct')}</p>
  {:else}
    <p class="hint">{t('cards.deck', { cards })}</p>
    {#if spare.length > 0}
      <p class="hint">{t('deck.sparesAre', { cards: spare.map(roleName).join(', ') })}</p>
    {/if}
  {/if}
  {#if redeals > 0}<p class="warning">{t('deal.redeals', { count: redeals })}</p>{/if}
  {#snippet others()}<DealButtons {hasLesson} />{/snippet}
</Stage>
