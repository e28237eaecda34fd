<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import { asking } from '$lib/platform/question.svelte';
  import { t } from '$lib/messages/index.svelte';
  import Dialog from '$lib/ui/controls/Dialog.svelte';

  // A question belongs to the page that asked it, and must not be answered after Back.
  beforeNavigate(() => asking.open?.answer(false));
</script>

{#if asking.open}
  {const { question, answer } = $derived(asking.open)}
  <Dialog title={question.title} onclose={() => answer(false)}>
    <p>{question.text}</p>
    <div class="row spread">
      <button class="button" onclick={() => (question.otherwise?.run(), answer(false))}>
        {question.otherwise?.label ?? t('common.cancel')}
      </button>
      <button class="button main" onclick={() => answer(true)}>{question.yes}</button>
    </div>
  </Dialog>
{/if}
