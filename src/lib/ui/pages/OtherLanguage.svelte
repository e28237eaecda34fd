<script lang="ts">
  // Warns that the voice will not be in the screen's language.
  import { language, t } from '$lib/messages/index.svelte';
  import { LANGUAGES } from '$lib/messages/languages';
  import { chosenSpeaker } from '$lib/voice/choice.svelte';
  import { clips } from '$lib/voice/clips.svelte';

  const spoken = $derived(clips.standIn && !chosenSpeaker(language()) && LANGUAGES[clips.standIn]);
</script>

{#if spoken}<p class="warning" role="status">{t('clips.otherLanguage', { spoken })}</p>{/if}
