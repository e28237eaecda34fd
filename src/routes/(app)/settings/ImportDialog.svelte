<script lang="ts">
  import { onMount } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import {
    importGames,
    importPeople,
    importSettings,
    openFile,
    survey
  } from '$lib/transfer/import';
  import { t } from '$lib/messages/index.svelte';
  import type { Contents } from '$lib/record/file';
  import type { ImportedGame, ImportPlan } from '$lib/record/importPlan';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { faultText } from '$lib/ui/words';
  import Found from './Found.svelte';

  /** `onclose` is given what was done, in words. */
  let { file, onclose }: { file: File; onclose: (done?: string) => void } = $props();

  let contents: Contents = $state.raw({ games: [] });
  let plan: ImportPlan | undefined = $state.raw();
  let checked = $state(0);
  let problem = $state('');
  let writing = $state(false);
  let withPeople = $state(false);
  let withSettings = $state(false);
  let peopleDone: string[] | undefined;
  const replacing = new SvelteSet<ImportedGame>();

  async function preview(signal: AbortSignal): Promise<void> {
    const opened = await openFile(file);
    if ('fault' in opened) return void (problem = faultText(opened.fault));
    contents = opened.contents;
    withPeople = contents.roster !== undefined;
    plan = await survey(contents.games, (done) => (checked = done), signal);
  }

  onMount(() => {
    const closed = new AbortController();
    preview(closed.signal).catch(() => (problem = t('home.unreadable')));
    return () => closed.abort();
  });

  async function confirm({ fresh }: ImportPlan): Promise<void> {
    writing = true;
    try {
      // The games come last, so that a failure can be retried with nothing added twice.
      if (withPeople) peopleDone ??= await importPeople(contents);
      const count = await importGames(fresh, [...replacing]);
      if (withSettings) importSettings(contents);
      const done = [
        t('import.done', { count }),
        ...(peopleDone ?? []),
        withSettings ? t('import.settingsDone') : ''
      ];
      onclose(done.join(' ').trim());
    } catch {
      problem = t('import.failed');
    }
    writing = false;
  }
</script>

<Dialog title={t('import.title', { file: file.name })} onclose={() => onclose()}>
  {#if plan}
    {#if contents.games.length === 0}<p>{t('import.noGames')}</p>{/if}
    <Found {plan} {replacing} />
    {#if contents.roster !== undefined}
      <Switch
        label={t('import.roster')}
        checked={withPeople}
        onchange={(on) => (withPeople = on)}
      />
    {/if}
    {#if contents.settings !== undefined}
      <Switch
        label={t('import.settings')}
        checked={withSettings}
        onchange={(on) => (withSettings = on)}
      />
    {/if}
  {:else if !problem}
    <p aria-busy="true">{t('import.reading', { done: checked, total: contents.games.length })}</p>
  {/if}
  {#if problem}<p class="warning" role="alert">{problem}</p>{/if}
  <div class="row spread actions" aria-busy={writing}>
    <button class="button" disabled={writing} onclick={() => onclose()}>
      {t('common.cancel')}
    </button>
    {#if plan}
      {const nothing = $derived(plan.fresh.length + replacing.size === 0)}
      <button
        class="button main"
        disabled={writing || (nothing && !withPeople && !withSettings)}
        onclick={() => plan && confirm(plan)}
      >
        {t('import.confirm')}
      </button>
    {/if}
  </div>
</Dialog>

<style>
  /* In reach however long the list is. */
  .actions {
    position: sticky;
    bottom: -1.25rem;
    margin-bottom: -1.25rem;
    padding-block: 0.75rem 1.25rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
</style>
