<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { secretAt } from '$lib/views/turn';
  import { getBoard } from './board.svelte';
  import Private from './Private.svelte';
  import SecretCard from './SecretCard.svelte';

  const board = getBoard();
  const answers = $derived((board.step.prompt === 'show' && board.step.answers) || []);
</script>

<svelte:window onblur={() => board.send({ type: 'close' })} />

<Private title={t('look.silent')}>
  <SecretCard secret={secretAt(board.snapshot)} />
  {#snippet actions()}
    {#each answers as { label, move } (label)}
      <button class="button main" onclick={() => board.answer({ type: 'play.move', move })}>
        {t(label)}
      </button>
    {:else}
      <button class="button main" onclick={() => board.next()}>{t('common.done')}</button>
    {/each}
  {/snippet}
</Private>
