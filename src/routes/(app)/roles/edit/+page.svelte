<script lang="ts">
  import { onMount } from 'svelte';
  import { page } from '$app/state';
  import { KeptRoles } from '$lib/setup/keptRoles.svelte';
  import { EDITED_GAME } from '$lib/setup/ownRoles';
  import { t } from '$lib/messages/index.svelte';
  import Page from '$lib/ui/pages/Page.svelte';
  import Editor from './Editor.svelte';

  const kept = new KeptRoles();
  const id = $derived(page.url.searchParams.get('role'));
  const original = $derived(kept.all.find((role) => role.id === id));

  onMount(() => void kept.load());
</script>

<Page title={t(id ? 'own.edit' : 'own.new')} back={id ? '/roles/' : '/setup/'} wide>
  {#if !kept.loaded && kept.problem}
    <p class="panel row spread" role="alert">
      {t(kept.problem)}
      <button class="button" onclick={() => kept.load()}>{t('home.retry')}</button>
    </p>
  {:else if !kept.loaded}
    <p class="hint" aria-busy="true">{t('evening.loading')}</p>
  {:else if !EDITED_GAME?.ownRoles || (id && !original)}
    <p class="panel">{t('own.missing')}</p>
  {:else}
    {#key id}<Editor rules={EDITED_GAME} game={EDITED_GAME.ownRoles} {kept} {original} />{/key}
  {/if}
</Page>
