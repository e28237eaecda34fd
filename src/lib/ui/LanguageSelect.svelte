<script lang="ts">
  import { changeSettings } from '$lib/storage/settings.svelte';
  import { language, t } from '$lib/messages/index.svelte';
  import { isLanguage, LANGUAGES } from '$lib/messages/languages';
</script>

<select
  class="field"
  aria-label={t('home.language')}
  value={language()}
  onchange={({ currentTarget: { value } }) =>
    isLanguage(value) && changeSettings({ language: value })}
>
  {#each Object.entries(LANGUAGES) as [code, name] (code)}<option value={code} lang={code}>
      {name}
    </option>{/each}
</select>

<style>
  /* The system's face, or the first screen would fetch three subsets of ours for these four words. */
  select {
    width: auto;
    font:
      1rem system-ui,
      sans-serif;
  }
</style>
