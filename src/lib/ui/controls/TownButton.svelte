<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv';
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import { hasMovableWindows } from '$lib/platform/browser';
  import Dialog from './Dialog.svelte';

  /** `onmirror` shows the town screen in this window. Without it, a tablet gets no button. */
  let { icon = false, onmirror }: { icon?: boolean; onmirror?: () => void } = $props();
  const hasWindows = hasMovableWindows();
  let asking = $state(false);
  let blocked = $state(false);

  function open(): void {
    blocked = !window.open(resolve('/town/'), 'town', 'popup,width=1280,height=720');
    asking = blocked;
  }
</script>

{#if hasWindows || onmirror}
  <button class="button" onclick={() => (asking = true)}>
    {#if icon}<Tv size={20} />{/if}<span>{t('town.title')}</span>
  </button>
{/if}

{#if asking}
  <Dialog title={t('town.openTitle')} onclose={() => (asking = false)}>
    {#if hasWindows}
      <p>{t('town.openText')}</p>
      <p class="warning">{t('town.mirror')}</p>
      {#if blocked}<p class="warning" role="alert">{t('town.blocked')}</p>{/if}
      <button class="button main" onclick={open}>{t('town.open')}</button>
    {:else}
      <p>{t('mirror.openText')}</p>
      <p class="warning">{t('mirror.order')}</p>
      <button class="button main" onclick={onmirror}>{t('mirror.open')}</button>
    {/if}
  </Dialog>
{/if}
