<script lang="ts">
  import QrCode from '@lucide/svelte/icons/qr-code';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { getBoard } from '$lib/play/board.svelte';

  type Switch = 'usePhones' | 'stopPhones';

  let { isInMenu = false }: { isInMenu?: boolean } = $props();

  const board = getBoard();
  const switches = $derived<Switch[]>(isInMenu ? ['usePhones', 'stopPhones'] : ['usePhones']);

  async function askFirst(type: Switch): Promise<void> {
    const [title, text] = [t(`phones.${type}Title`), t(`phones.${type}Text`)];
    board.dialog = null;
    if (await asking.ask({ title, text, yes: t(`phones.${type}`) })) board.send({ type });
  }
</script>

{#if board.can({ type: 'showCode' })}
  <button class="button" onclick={() => board.send({ type: 'showCode' })}>
    {#if isInMenu}<QrCode />{/if}{t('phones.show')}
  </button>
{/if}
{#each switches as type (type)}
  {#if board.can({ type })}
    <button class="button" onclick={() => askFirst(type)}>
      {#if isInMenu}<Smartphone />{/if}{t(`phones.${type}`)}
    </button>
  {/if}
{/each}
