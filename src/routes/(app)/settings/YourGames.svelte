<script lang="ts">
  import { onMount } from 'svelte';
  import Download from '@lucide/svelte/icons/download';

  import { resolve } from '$app/paths';
  import { backUp } from '$lib/transfer/backup';
  import { eraseEverything } from '$lib/transfer/erase';
  import { asking } from '$lib/platform/question.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { windowStorage } from '$lib/platform/webStorage';
  import { connection } from '$lib/storage/connection.svelte';
  import ImportButton from './ImportButton.svelte';

  let { onimport }: { onimport: () => void } = $props();
  let news = $state('');

  async function erase(): Promise<void> {
    const result = await eraseEverything();
    if (result === 'erased') return location.replace(resolve('/'));
    news = t(`erase.${result}`);
    // The app is about to reload itself, which would hide that nothing has been erased.
    if (result === 'failed' && connection.isLost) windowStorage.set('erasing', true);
  }

  async function askToErase(): Promise<void> {
    const question = { title: t('erase.title'), text: t('erase.text'), yes: t('erase.action') };
    if (await asking.ask(question)) await erase();
  }

  onMount(() => {
    if (windowStorage.get('erasing')) void erase();
    return () => windowStorage.remove('erasing');
  });
</script>

<section class="panel stack">
  <h2>{t('files.title')}</h2>
  <p class="hint">{t('files.text')}</p>
  <div class="row">
    <button class="button" onclick={backUp}><Download size={20} />{t('files.backup')}</button>
    <ImportButton bind:news {onimport} />
    <button class="button erase" onclick={askToErase}>{t('erase.action')}</button>
  </div>

  <p role="status" class={{ unseen: !news }}>{news}</p>
</section>

<style>
  .row > :global(.button) {
    flex: 1 1 auto;
  }
  [role='status'] {
    white-space: pre-line;
  }
  .erase {
    color: var(--warning);
  }
</style>
