<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';

  /** The way out of a mirrored town screen. A page can't tell whether it is mirrored, so it asks. */
  let { onleave, main = false }: { onleave: () => void; main?: boolean } = $props();

  async function leave(): Promise<void> {
    const stopped = await asking.ask({
      title: t('mirror.stoppedTitle'),
      text: t('mirror.stoppedText'),
      yes: t('mirror.stopped')
    });
    if (stopped) onleave();
  }
</script>

<button class={['button', { main }]} onclick={leave}>{t('mirror.leave')}</button>
