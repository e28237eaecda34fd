<script lang="ts">
  import { changeSettings, RANGES, settings } from '$lib/storage/settings.svelte';
  import { t } from '$lib/messages/index.svelte';
</script>

<label class="row spread">
  {t('settings.volume')}
  <input
    type="range"
    {...RANGES.volume}
    value={settings.volume}
    oninput={(event) => changeSettings({ volume: event.currentTarget.valueAsNumber })}
  />
</label>

<style>
  input {
    flex: 0 1 14rem;
    min-width: 0;
    height: var(--target);
    accent-color: var(--gold);
  }
</style>
