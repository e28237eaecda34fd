<script lang="ts">
  import { changeSettings, settings } from '$lib/storage/settings.svelte';
  import { t } from '$lib/messages/index.svelte';
  import Switch from '$lib/ui/Switch.svelte';
</script>

<section class="panel stack">
  <h2>{t('inspect.title')}</h2>
  <p class="hint">{t('inspect.about')}</p>
  <Switch
    label={t('inspect.switch')}
    checked={settings.inspect}
    onchange={(inspect) => changeSettings({ inspect })}
  />
</section>
