<script lang="ts">
  import { language, t } from '$lib/messages/index.svelte';
  import { LANGUAGES } from '$lib/messages/languages';
  import { loadLanguage } from './language';
  import Looks from './Looks.svelte';
  import type { Phone } from './phone.svelte';

  let { phone }: { phone: Phone } = $props();

  const { notice, looks, memory } = $derived(phone);
  const refresh = (): void => phone.refresh();

  let isAskingToForget = $state(false);

  function forget(): void {
    isAskingToForget = false;
    phone.forget();
  }

  // A page that stays open must notice the end of the evening too.
  $effect(() => {
    const timer = setInterval(refresh, 60_000);
    return () => clearInterval(timer);
  });
</script>

<svelte:head><title>{t('phone.title')}</title></svelte:head>
<svelte:window onstorage={refresh} onpageshow={refresh} />
<svelte:document onvisibilitychange={refresh} />

<main>
  {#if notice}
    <section class="notice stack" role="alert" data-problem={notice}>
      <h1>{t(`phone.${notice}`)}</h1>
      <p>{t(`phone.${notice}.help`)}</p>
      {#if looks.length > 0}
        <button class="button" onclick={() => phone.dismiss()}>{t('phone.back')}</button>
      {/if}
    </section>
  {:else if looks.length > 0}
    {#key looks}<Looks {looks} isUnsaved={phone.isUnsaved} />{/key}
  {/if}

  <footer class="row centred">
    {#if memory && isAskingToForget}
      <p>{t('phone.forget.ask')}</p>
      <button class="button" onclick={() => (isAskingToForget = false)}>
        {t('phone.forget.no')}
      </button>
      <button class="button" onclick={forget}>{t('phone.forget.yes')}</button>
    {:else}
      <select
        class="button hint"
        aria-label={t('settings.language')}
        value={language()}
        onchange={({ currentTarget }) => loadLanguage(currentTarget.value)}
      >
        {#each Object.entries(LANGUAGES) as [code, name] (code)}
          <option value={code} lang={code}>{name}</option>
        {/each}
      </select>
      {#if memory}
        <button class="button quiet hint" onclick={() => (isAskingToForget = true)}>
          {t('phone.forget')}
        </button>
      {/if}
    {/if}
  </footer>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 1rem;
    max-width: 36rem;
    min-height: 100dvh;
    margin-inline: auto;
    padding: 0.75rem 1rem;
    text-align: center;
  }
  .notice {
    flex: 1;
    justify-content: center;
  }
  h1 {
    color: var(--gold);
    font-size: 1.6rem;
    text-wrap: balance;
  }
  footer {
    margin-top: auto;
  }
  footer p {
    width: 100%;
  }
  /* An iPhone zooms in on a field whose text is any smaller. */
  select {
    font-size: 1rem;
  }
</style>
