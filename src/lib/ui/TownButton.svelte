<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv';
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import Dialog from './Dialog.svelte';

  let { icon = false }: { icon?: boolean } = $props();
  let asking = $state(false);
  let blocked = $state(false);

  function open(): void {
    blocked = !window.open(resolve('/town/'), 'town', 'popup,width=1280,height=720');
    asking = blocked;
  }
</script>

<button class="button" onclick={() => (asking = true)}>
  {#if icon}<Tv size={20} />{/if}<span>{t('town.title')}</span>
</button>

{#if asking}
  <Dialog title={t('town.openTitle')} onclose={() => (asking = false)}>
    <p>{t('town.openText')}</p>
    <p class="warning">{t('town.mirror')}</p>
    {#if blocked}<p class="warning" role="alert">{t('town.blocked')}</p>{/if}
    <button class="button main" onclick={open}>{t('town.open')}</button>
  </Dialog>
{/if}
