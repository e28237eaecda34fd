<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import RoleCard from '$lib/ui/RoleCard.svelte';
  import { namesOf } from '$lib/ui/words';
  import { secretAt } from '$lib/views/turn';
  import { getBoard, type Aside } from './board.svelte';
  import Private from './Private.svelte';
  import SecretCard from './SecretCard.svelte';

  /** A full-screen card: one that the host shows silently, or the Commissar's, for the whole table. */
  let { aside }: { aside: Aside } = $props();
  const board = getBoard();
  const { game } = board;

  const close = (): null => (board.aside = null);
  const publish = (tell: boolean): unknown => game.decide({ type: 'publish', tell });
</script>

<svelte:window onblur={close} />

{#if aside.kind === 'commissar'}
  {const card = $derived(game.table.seats[aside.seat - 1]?.card)}
  <Private title={namesOf(game.table.seats, [aside.seat])} note={t('say.commissarShown')}>
    {#if card}<RoleCard {card} />{/if}
    {#snippet actions()}<button class="button main" onclick={close}>
        {t('common.done')}
      </button>{/snippet}
  </Private>
{:else}
  <Private title={t('look.silent')}>
    <SecretCard secret={secretAt(game.snapshot)} />
    {#snippet actions()}
      {#if game.step.name === 'publish'}
        <button class="button main" onclick={() => publish(false)}>{t('turn.keepSilent')}</button>
        <button class="button main" onclick={() => publish(true)}>{t('turn.tell')}</button>
      {:else}
        <button class="button main" onclick={() => game.next()}>{t('common.done')}</button>
      {/if}
    {/snippet}
  </Private>
{/if}
