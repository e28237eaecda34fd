<script lang="ts">
  import { asking } from '$lib/live/question.svelte';
  import { t } from '$lib/messages/index.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
</script>

{#if asking.open}
  {const { question, answer } = $derived(asking.open)}
  <Dialog title={question.title} onclose={() => answer(false)}>
    <p>{question.text}</p>
    <div class="row spread">
      <button class="button" onclick={() => answer(false)}>{t('common.cancel')}</button>
      <button class="button main" onclick={() => answer(true)}>{question.yes}</button>
    </div>
  </Dialog>
{/if}
