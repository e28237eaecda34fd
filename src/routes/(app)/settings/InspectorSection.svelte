<script lang="ts">
  import { inspectorRequest } from '$lib/play/inspectorRequest.svelte';
  import { t } from '$lib/messages/index.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';
</script>

<section class="panel stack">
  <h2>{t('inspect.title')}</h2>
  <p class="hint">{t('inspect.about')}</p>
  <Switch
    label={t('inspect.switch')}
    checked={inspectorRequest.isOn}
    onchange={(inspect) => inspectorRequest.switchTo(inspect)}
  />
  {#if inspectorRequest.isOn}
    <button class="button" onclick={() => inspectorRequest.times++}>{t('inspect.again')}</button>
  {/if}
</section>
