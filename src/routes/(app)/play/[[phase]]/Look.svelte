<script lang="ts">
  import { countLook } from '$lib/play/changes';
  import { t } from '$lib/messages/index.svelte';
  import type { Seat } from '$lib/rules/game';
  import RoleCard from '$lib/ui/RoleCard.svelte';
  import { namesOf } from '$lib/ui/words';
  import { ownCard, whisperTo } from '$lib/views/turn';
  import { getBoard } from './board.svelte';
  import Hold from './Hold.svelte';
  import { leastLook } from './leastLook.svelte';
  import Private from './Private.svelte';
  import SecretCard from './SecretCard.svelte';

  /** One player's private look: as the tablet goes round, or `again` at their own card. */
  let { seat, again }: { seat: Seat; again: boolean } = $props();

  /** In milliseconds. */
  const WHISPER = 5000;

  const board = getBoard();
  const { game } = board;
  const whispered = $derived(!again && game.step.name !== 'deal');
  // News takes longer to read than no news, so a whisper closes by itself, for everyone alike.
  const look = leastLook();
  $effect(() => {
    if (!whispered || !counted) return;
    const timer = setTimeout(close, WHISPER);
    return () => clearTimeout(timer);
  });

  let pressed = $state(false);
  let counted = $state(false);

  /** The look is counted and saved before anything shows, so that no reload can hide it. */
  async function count(): Promise<void> {
    if (pressed) return;
    pressed = true;
    const second = again || !!game.table.seats[seat - 1]?.looks;
    counted = await game.change(countLook(seat, again), game.key);
    if (second) game.narrator.announce({ say: 'say.secondLook', seats: [seat] });
    look.start();
  }

  const close = (): null => (board.aside = null);
</script>

<Private title={namesOf(game.table.seats, [seat])} note={t('look.only')}>
  <Hold onpress={count} ready={counted}>
    {#if !whispered}
      <RoleCard card={ownCard(game.snapshot, seat)} explained />
    {:else}
      <SecretCard secret={whisperTo(game.snapshot, seat)} />
    {/if}
  </Hold>
  {#snippet actions()}
    <button
      class={['button main', { plain: !pressed }]}
      disabled={pressed && (whispered || !look.over)}
      onclick={close}
    >
      {t(pressed ? 'look.done' : 'look.notMe')}
    </button>
  {/snippet}
</Private>

<style>
  .plain {
    --main: var(--raised);
    --on-main: var(--text);
  }
</style>
