<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { draft } from '$lib/setup/draft.svelte';
  import Page from '$lib/ui/pages/Page.svelte';
  import Guide from './Guide.svelte';
  import { tonightsLines } from './lines';

  const back = page.url.searchParams.get('from') === 'setup' ? '/setup/' : '/recordings/';
  const lines = $derived(tonightsLines(draft));
</script>

<Page title={t('tonight.title')} {back}>
  <div class="row spread">
    <p>{t('tonight.game', { game: t(rulesOf(draft).name), players: draft.names.length })}</p>
    <a class="button" href={resolve('/setup/')}>{t('tonight.change')}</a>
  </div>
  {#if lines}
    <Guide {lines} {back} />
  {:else}
    <p class="panel" role="alert">{t('tonight.noGame')}</p>
  {/if}
</Page>
