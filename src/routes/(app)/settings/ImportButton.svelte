<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { t } from '$lib/messages/index.svelte';
  import ImportDialog from './ImportDialog.svelte';

  /** `news` is what the last import did, in words. */
  let { news = $bindable(), onimport }: { news: string; onimport?: () => void } = $props();

  let picker: HTMLInputElement | undefined = $state();
  let file: File | undefined = $state.raw();

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    [file, news] = [input.files?.[0], ''];
    // Without this, choosing the same file again would fire no change event.
    input.value = '';
  }

  function close(done = ''): void {
    [file, news] = [undefined, done];
    onimport?.();
  }
</script>

<button class="button" onclick={() => picker?.click()}>
  <Upload size={20} />{t('files.import')}
</button>
<!-- No `accept`: messengers rename files, and iPadOS greys out what it does not recognise. -->
<input type="file" hidden bind:this={picker} onchange={choose} />
{#if file}<ImportDialog {file} onclose={close} />{/if}
