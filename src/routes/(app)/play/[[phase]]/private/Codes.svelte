<script lang="ts">
  // The pages that show a code. They are loaded only by a table that uses phones.
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import WholePage from '../frame/WholePage.svelte';

  let { notice }: { notice: string } = $props();

  const board = getBoard();
  const pages = Promise.all([import('./TableCode.svelte'), import('./LinkPhone.svelte')]);
</script>

{#await pages}
  <main aria-busy="true"></main>
{:then [{ default: TableCode }, { default: LinkPhone }]}
  {#if board.linker}
    <LinkPhone seat={board.linker} {notice} />
  {:else if board.code}
    {#key board.key}<TableCode view={board.code} {notice} />{/key}
  {/if}
{:catch}
  <WholePage title={t('phones.code')}>
    <p class="warning" role="alert">{t('phones.noCode')}</p>
    {#snippet actions()}
      <button class="button main" onclick={() => board.send({ type: 'close' })}>
        {t('common.close')}
      </button>
    {/snippet}
  </WholePage>
{/await}
