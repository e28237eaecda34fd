<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import { install } from '$lib/platform/install.svelte';
  import { offline } from '$lib/platform/offline.svelte';
  import LanguageSelect from '$lib/ui/controls/LanguageSelect.svelte';
  import { clips } from '$lib/voice/clips.svelte';

  let { betweenGames }: { betweenGames: boolean } = $props();

  let note: 'install.apple' | 'install.menu' | null = $state(null);
  const status = $derived.by(() => {
    if (offline.status === 'unavailable' && !isSecureContext) return 'insecure';
    if (offline.status !== 'ready' || clips.status === 'ready') return offline.status;
    return clips.status === 'incomplete' ? 'voiceless' : 'preparing';
  });

  function offerInstall(): void {
    if (install.way === 'prompt') return install.prompt();
    note = note ? null : install.way === 'apple' ? 'install.apple' : 'install.menu';
  }
</script>

<footer class="stack">
  {#if note}<p class="panel" role="status">{t(note)}</p>{/if}
  <div class="row spread">
    <p class={status} role="status" data-offline={status}>{t(`offline.${status}`)}</p>
    <div class="row">
      <a class="button quiet" href={resolve('/chart/')}>{t('home.chart')}</a>
      {#if status === 'voiceless'}
        <button class="button" onclick={() => clips.download()}>{t('clips.retry')}</button>
      {/if}
      {#if offline.updateWaiting && betweenGames}
        {#await import('./UpdateOffer.svelte') then { default: UpdateOffer }}<UpdateOffer />{/await}
      {/if}
      {#if install.way !== 'installed' && status !== 'insecure'}
        <button class="button" onclick={offerInstall}>{t('install.offer')}</button>
      {/if}
      <LanguageSelect alone />
    </div>
  </div>
</footer>

<style>
  footer {
    padding: 0.5rem 1rem max(0.5rem, env(safe-area-inset-bottom));
    background: linear-gradient(transparent, #07060a 0.75rem);
  }
  .panel {
    align-self: end;
    max-width: 34rem;
  }
  [data-offline] {
    flex: 1 1 8rem;
    color: var(--muted);
  }
  a.quiet {
    padding-inline: 0.4rem;
    color: var(--muted);
    font-size: 1.05rem;
  }
  .ready::before {
    display: inline-block;
    width: 0.5em;
    height: 0.5em;
    margin-right: 0.4em;
    border-radius: 50%;
    background: #7fc48a;
    content: '';
  }
</style>
