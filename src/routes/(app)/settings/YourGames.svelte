<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { resolve } from '$app/paths';
  import { backUp } from '$lib/transfer/backup';
  import { eraseEverything } from '$lib/transfer/erase';
  import { asking } from '$lib/platform/question.svelte';
  import { t } from '$lib/messages/index.svelte';
  import ImportDialog from './ImportDialog.svelte';

  let picker: HTMLInputElement | undefined = $state();
  let file: File | undefined = $state.raw();
  let news = $state('');

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    [file, news] = [input.files?.[0], ''];
    // Or choosing the same file again would not be a change.
    input.value = '';
  }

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
    <button class="button" onclick={() => picker?.click()}>
      <Upload size={20} />{t('files.import')}
    </button>
    <button class="button erase" onclick={erase}>{t('erase.action')}</button>
  </div>
  <!-- No `accept`: messengers rename files, and iPadOS greys out what it does not recognise. -->
  <input type="file" hidden bind:this={picker} onchange={choose} />
  <p role="status" class={{ unseen: !news }}>{news}</p>
  {#if file}
    <ImportDialog {file} onclose={(done = '') => ([file, news] = [undefined, done])} />
  {/if}
</section>

<style>
  .button {
    flex: 1 1 auto;
  }
  .erase {
    color: var(--warning);
  }
</style>
