<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { changeSettings, CHOICES, settings } from '$lib/storage/settings.svelte';
  import Segments from './Segments.svelte';

  /** With `brief`, the usual pace gets no explanation. */
  let { brief = false }: { brief?: boolean } = $props();
</script>

<div>
  <Segments
    legend={t('pace.title')}
    values={CHOICES.pace}
    label={(pace) => t(`pace.${pace}`)}
    bind:value={() => settings.pace, (pace) => changeSettings({ pace })}
  />
  <p class="hint" aria-live="polite">
    {brief && settings.pace === 'usual' ? '' : t(`pace.${settings.pace}.text`)}
  </p>
</div>

<style>
  p {
    margin-top: 0.35rem;
  }
</style>
