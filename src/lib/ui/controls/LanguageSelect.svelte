<script lang="ts">
  import { changeSettings } from '$lib/storage/settings.svelte';
  import { language, t } from '$lib/messages/index.svelte';
  import { isLanguage, LANGUAGES } from '$lib/messages/languages';

  /** Pass `alone` if the page already says whether the language's voice is on the device. */
  let { alone = false }: { alone?: boolean } = $props();
  let changed = $state(false);

  function choose(code: string): void {
    if (isLanguage(code)) changeSettings({ language: code });
    changed = true;
  }
</script>

<select
  class="field"
  aria-label={t('home.language')}
  value={language()}
  onchange={(event) => choose(event.currentTarget.value)}
>
  {#each Object.entries(LANGUAGES) as [code, name] (code)}<option value={code} lang={code}>
      {name}
    </option>{/each}
</select>
{#if changed && !alone}
  {#await import('../pages/ClipStatus.svelte') then { default: ClipStatus }}<div>
      <ClipStatus />
    </div>{/await}
{/if}

<style>
  div {
    width: 100%;
  }
  /* The system typeface is used, or the first screen would fetch three font files for four words. */
  select {
    width: auto;
    font:
      1rem system-ui,
      sans-serif;
  }
</style>
