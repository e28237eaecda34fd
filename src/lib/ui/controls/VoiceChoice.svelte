<script lang="ts">
  import { createSubscriber } from 'svelte/reactivity';
  import { language, t } from '$lib/messages/index.svelte';
  import { deviceVoices, onVoicesChanged } from '$lib/platform/sound/speech';
  import { chooseVoice, chosenVoice, CLIPS } from '$lib/voice/choice.svelte';

  let { onchange }: { onchange: () => void } = $props();

  const watchVoices = createSubscriber(onVoicesChanged);
  const { voices, chosen } = $derived.by(() => {
    watchVoices();
    return { voices: deviceVoices(language()), chosen: chosenVoice(language())?.voiceURI ?? CLIPS };
  });

  function choose(choice: string): void {
    chooseVoice(language(), choice);
    onchange();
  }
</script>

{#if voices.length > 0}
  <label class="row spread">
    {t('sound.voice')}
    <select class="field" value={chosen} onchange={(event) => choose(event.currentTarget.value)}>
      {#each voices as { voiceURI, name } (voiceURI)}<option value={voiceURI}>{name}</option>{/each}
      <option value={CLIPS}>{t('sound.clips')}</option>
    </select>
  </label>
  {#if chosen !== CLIPS}<p class="hint">{t('sound.deviceVoice')}</p>{/if}
{/if}

<style>
  select {
    flex: 0 1 14rem;
    width: 0;
    text-overflow: ellipsis;
  }
</style>
