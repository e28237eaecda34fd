<script lang="ts">
  import Mic from '@lucide/svelte/icons/mic';
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { messages, t } from '$lib/messages/index.svelte';
  import { KeptRoles } from '$lib/setup/keptRoles.svelte';
  import { cardsFor, EDITED_GAME } from '$lib/setup/ownRoles';
  import { matches, wordsSought } from '$lib/ui/book/search';
  import Page from '$lib/ui/pages/Page.svelte';
  import { linesToRecord, rolePhrase, type LineToRecord } from '$lib/voice/pieces';
  import { inSections } from '$lib/voice/sections';
  import LineRow from './LineRow.svelte';
  import Problems from './Problems.svelte';
  import Sharing from './Sharing.svelte';
  import { Studio } from './studio';

  const studio = new Studio();
  const { recorder } = studio;
  const kept = new KeptRoles();
  let query = $state('');
  const opened: Record<string, boolean> = $state({
    'record.section.roles': page.url.searchParams.has('roles')
  });

  const lines: LineToRecord[] = $derived([
    ...(EDITED_GAME ? cardsFor(EDITED_GAME, kept.all) : []).map(rolePhrase),
    ...linesToRecord(
      messages(),
      (key) => recorder.recorded.includes(key) || recorder.former.has(key)
    )
  ]);
  const found = $derived(lines.filter(({ text }) => matches(query, text)));
  const countIn = (some: readonly LineToRecord[]): string =>
    t('record.count', {
      recorded: some.filter(({ key }) => recorder.recorded.includes(key)).length,
      total: some.length
    });

  // A take whose line has been hidden would go on with no button to stop it.
  $effect(() => {
    void [query, { ...opened }];
    return () => void recorder.discard();
  });

  onMount(() => {
    void recorder.list();
    void kept.load();
  });
</script>

{#snippet rows(shown: readonly LineToRecord[])}
  <ul>
    {#each shown as phrase (phrase.key)}<LineRow {phrase} {studio} />{/each}
  </ul>
{/snippet}

<Page title={t('record.title')} back="/settings/">
  <section class="panel stack">
    <p>{t('record.text')}</p>
    <a class="button main" href={resolve('/recordings/tonight/')}><Mic />{t('tonight.title')}</a>
    <p class="hint">{t('tonight.text')}</p>
  </section>
  <Sharing {recorder} />
  <Problems {studio} />
  <section class="panel stack">
    <h2>{t('record.all')}</h2>
    <p class="hint">{t('record.gaps')} {t('record.wordings')}</p>
    <input
      class="field"
      type="search"
      autocomplete="off"
      aria-label={t('record.search')}
      placeholder={t('record.search')}
      bind:value={query}
    />
    {#if wordsSought(query).length === 0}
      <div>
        {#each inSections(lines) as { title, lines: listed } (title)}
          <details bind:open={opened[title]}>
            <summary>
              <b>{t(title)}</b>
              <span class="hint">{countIn(listed)}</span>
              {#if listed.some(({ key }) => recorder.inaudible.has(key))}
                <span class="warning">{t('record.someInaudible')}</span>
              {/if}
            </summary>
            {#if opened[title]}{@render rows(listed)}{/if}
          </details>
        {/each}
      </div>
    {:else if found.length > 0}
      {@render rows(found)}
    {:else}
      <p class="hint" role="status">{t('record.notFound')}</p>
    {/if}
  </section>
</Page>

<style>
  ul {
    padding: 0;
  }
  details + details {
    border-top: 1px solid var(--line);
  }
  summary {
    min-height: var(--target);
    padding-block: 0.8rem;
    cursor: pointer;
  }
  summary span {
    display: inline-block;
    margin-inline-start: 0.5rem;
  }
</style>
