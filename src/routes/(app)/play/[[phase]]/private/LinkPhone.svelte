<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { namesOf } from '$lib/messages/text/words';
  import { getBoard } from '$lib/play/board.svelte';
  import CodePage from './CodePage.svelte';

  let { seat, notice }: { seat: number; notice: string } = $props();

  const board = getBoard();
  const name = $derived(namesOf(board.table.seats, [seat]));
</script>

<CodePage title={name} {notice} isPrivate>
  <p>{t('phones.linkText')}</p>
  <p class="hint">{t('phones.linkPrivate')}</p>
  {#snippet actions()}
    <button class="button" onclick={() => board.send({ type: 'close' })}>
      {t('phones.notLinked')}
    </button>
    <button class="button main" onclick={() => board.send({ type: 'scanned' })}>
      {t('phones.linked')}
    </button>
  {/snippet}
</CodePage>
