<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { HABITS } from '$lib/record/habits';
  import { changeSettings, settings } from '$lib/storage/settings.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';
</script>

<section class="panel stack">
  <h2>{t('habit.title')}</h2>
  <div>
    {#each HABITS as habit (habit)}
      <Switch
        label={t(`habit.${habit}`)}
        checked={settings[habit]}
        onchange={(on) => changeSettings({ [habit]: on })}
      />
    {/each}
  </div>
  <p class="hint">{t('habit.hint')}</p>
</section>
