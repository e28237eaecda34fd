<script lang="ts">
  import { draft } from '$lib/setup/draft.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { parseNames } from '$lib/record/names';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  /** More than any table seats: a whole document pasted by mistake must not become a field a line. */
  const MOST_NAMES = 100;

  let text = $state('');
  const names = $derived(parseNames(text));

  function seat(): void {
    draft.names = names;
    onclose();
  }
</script>

<Dialog title={t('setup.paste')} {onclose}>
  <label class="stack">
    <span class="hint">{t('setup.pasteHint')}</span>
    <!-- svelte-ignore a11y_autofocus (it is the dialog's one field) -->
    <textarea class="field" rows="7" dir="auto" spellcheck="false" autofocus bind:value={text}
    ></textarea>
  </label>
  {#if names.length > MOST_NAMES}<p class="warning" role="alert">
      {t('setup.tooMany', { names: names.length })}
    </p>{/if}
  <button
    class="button main"
    disabled={names.length === 0 || names.length > MOST_NAMES}
    onclick={seat}
  >
    {t('setup.usePasted', { count: names.length })}
  </button>
</Dialog>
