<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { namesOf } from '$lib/messages/text/words';
  import { getBoard } from '$lib/play/board.svelte';
  import Lines from '$lib/ui/script/Lines.svelte';
  import type { CodeView } from '$lib/views/phones';
  import CodePage from './CodePage.svelte';

  const MOST_NAMED = 4;

  let { view, notice }: { view: CodeView; notice: string } = $props();

  const board = getBoard();
  const { use, withoutPhone } = $derived(view);
  const { seats } = $derived(board.table);
  const isLastLook = $derived(use !== 'again' && withoutPhone.length === 0);
</script>

<CodePage title={t(`phones.title.${use === 'deal' || use === 'again' ? 'card' : 'news'}`)} {notice}>
  {#if view.isDue}
    {#if board.scriptHeading}<p class="eyebrow">{t(board.scriptHeading)}</p>{/if}
    <Lines lines={board.script} {seats} />
  {:else}
    <p>{t('say.phones.scan')}</p>
  {/if}
  {#if withoutPhone.length > MOST_NAMED}
    <p class="hint">{t('phones.manyWithout', { number: withoutPhone.length })}</p>
  {:else if withoutPhone.length > 0}
    <p class="hint">{t('phones.without', { names: namesOf(seats, withoutPhone) })}</p>
  {/if}
  {#if view.isDue}<p class="hint">
      {t(use === 'answers' ? 'phones.troubleTonight' : 'phones.trouble')}
    </p>{/if}
  {#snippet actions()}
    {#if isLastLook && use !== 'answers'}
      <button class="button" onclick={() => board.send({ type: 'close' })}>
        {t('phones.toSeats')}
      </button>
    {/if}
    <button class="button main" onclick={() => board.send({ type: 'scanned' })}>
      {t(use === 'again' ? 'common.done' : isLastLook ? 'phones.allScanned' : 'phones.toOthers')}
    </button>
  {/snippet}
</CodePage>
