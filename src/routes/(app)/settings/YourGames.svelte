<script lang="ts">
  import Download from '@lucide/svelte/icons/download';

  import { resolve } from '$app/paths';
  import { backUp } from '$lib/transfer/backup';
  import { eraseEverything } from '$lib/transfer/erase';
  import { asking } from '$lib/platform/question.svelte';
  import { t } from '$lib/messages/index.svelte';
  import ImportButton from './ImportButton.svelte';

  let news = $state('');

  async function erase(): Promise<void> {
    const question = { title: t('erase.title'), text: t('erase.text'), yes: t('erase.action') };
    if (!(await asking.ask(question))) return;
    const result = await eraseEverything();
    if (result === 'erased') location.replace(resolve('/'));
    else news = t(`erase.${result}`);
  }
</script>

<section class="panel stack">
  <h2>{t('files.title')}</h2>
  <p class="hint">{t('files.text')}</p>
  <div class="row">
    <button class="button" onclick={backUp}><Download size={20} />{t('files.backup')}</button>
    <ImportButton bind:news />
    <button class="button erase" onclick={erase}>{t('erase.action')}</button>
  </div>

  <p role="status" class={{ unseen: !news }}>{news}</p>
</section>

<style>
  .row > :global(.button) {
    flex: 1 1 auto;
  }
  .erase {
    color: var(--warning);
  }
</style>
