<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { putAway } from '$lib/play/session';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import type { Declaration } from '$lib/views/hosting/declare';

  let { onclose }: { onclose: () => void } = $props();

  const board = getBoard();
  const results = $derived(board.declarations);
  let refused = $state(false);

  async function declare({ ending, move }: Declaration): Promise<void> {
    const { key } = board;
    refused = !board.can({ type: 'move', move });
    if (refused) return;
    onclose();
    const question = { title: t(ending.says), text: t('declare.sure'), yes: t('declare.confirm') };
    if (await asking.ask(question)) board.send({ type: 'move', move, at: key });
  }

  async function abandon(): Promise<void> {
    onclose();
    await putAway({ abandon: true });
    await goto(resolve('/'), { replaceState: true });
  }
</script>

<Dialog title={t('declare.title')} {onclose}>
  {#if results}
    <p>{t('declare.question')}</p>
    <h3 class="eyebrow">{t('declare.counts')}</h3>
    {#if results.length > 0 && board.is('playing')}
      <p class="hint">{t(board.takesConcessions ? 'declare.text' : 'declare.noHost')}</p>
      {#each results as each (each.ending.id)}
        <button class="button" onclick={() => declare(each)}>{t(each.ending.says)}</button>
      {/each}
      {#if refused}<p class="warning" role="alert">{t('declare.refused')}</p>{/if}
    {:else}
      <p class="hint">{t('declare.notNow')}</p>
    {/if}
    <h3 class="eyebrow">{t('declare.countsNot')}</h3>
  {:else}
    <p>{t('declare.never')}</p>
  {/if}
  <p class="hint">{t('menu.abandonText')}</p>
  <button class="button" onclick={abandon}>{t('menu.abandon')}</button>
</Dialog>

<style>
  h3 {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>
