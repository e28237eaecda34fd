<script lang="ts">
  import { onMount } from 'svelte';
  import { SvelteMap, SvelteSet } from 'svelte/reactivity';
  import { settleMismatches, type Witness } from '$lib/club/tournaments';
  import { importGames, openFile, previewGames } from '$lib/transfer/import';
  import { importNotes } from '$lib/transfer/notes';
  import { importPeople, nameChangesText, previewPeople } from '$lib/transfer/people';
  import { counting } from '$lib/transfer/report';
  import { importSettings } from '$lib/transfer/settings';
  import { importSounds } from '$lib/transfer/sounds';
  import { t } from '$lib/messages/index.svelte';
  import type { Contents } from '$lib/transfer/files/file';
  import type { ImportedGame, ImportPlan } from '$lib/transfer/files/importPlan';
  import { flawText } from '$lib/tournament/flaws';
  import { misspeltFields } from '$lib/tournament/misspelt';
  import {
    importTournaments,
    mismatchesOn,
    previewTournaments,
    type IncomingTournament,
    type TournamentsPreview
  } from '$lib/transfer/tournaments';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import { faultText } from '$lib/messages/text/words';
  import { slotText } from '$lib/messages/text/points';
  import WhoPlayed from '../tournament/WhoPlayed.svelte';
  import SomeOf from './SomeOf.svelte';
  import TournamentsInFile from './TournamentsInFile.svelte';
  import GamesInFile from './GamesInFile.svelte';

  /** `onclose` is given what was done, in words. */
  let { file, onclose }: { file: File; onclose: (done?: string) => void } = $props();

  let contents: Contents = $state.raw({ games: [] });
  let plan: ImportPlan | undefined = $state.raw();
  let found: TournamentsPreview = $state.raw({ tournaments: [], flaws: [], games: [] });
  let people: Awaited<ReturnType<typeof previewPeople>> | undefined = $state.raw();
  let checked = $state(0);
  let problem = $state('');
  let writing = $state(false);
  let withPeople = $state(false);
  let withSettings = $state(false);
  let peopleDone: string[] | undefined;
  let gamesDone: number | undefined;
  const replacing = new SvelteSet<ImportedGame>();
  const replacingPlans = new SvelteSet<IncomingTournament>();
  const bringsPlans = $derived(
    replacingPlans.size > 0 ||
      found.tournaments.some(({ relation }) => relation === 'new' || relation === 'later')
  );

  const misspelt = $derived(misspeltFields(contents));
  const roster = $derived((withPeople ? people?.after.roster : people?.ours) ?? []);
  /** For each tournament, the arriving games whose players differ from its plan. */
  const questions = $derived(
    found.tournaments.map((arrival) => {
      const games = [...(plan?.fresh ?? []), ...(plan?.corrected ?? []), ...replacing];
      return mismatchesOn(arrival, replacingPlans.has(arrival), games, roster);
    })
  );
  /** Who really played, by the game's id. */
  const answers = new SvelteMap<string, Witness>();
  const isUnanswered = $derived(
    questions.some(({ mismatches }) => mismatches.some(({ fixture }) => !answers.has(fixture.id)))
  );

  const partText = $derived.by(() => {
    const { part, parts } = contents;
    const isPart = typeof part === 'number' && typeof parts === 'number';
    return isPart ? t('import.part', { part, parts }) : '';
  });

  async function preview(signal: AbortSignal): Promise<void> {
    const opened = await openFile(file);
    if ('fault' in opened) return void (problem = faultText(opened.fault));
    contents = opened.contents;
    withPeople = contents.roster !== undefined;
    people = await previewPeople(contents);
    // A device that is new or has been erased is being restored, and gets everything back.
    withSettings = contents.settings !== undefined && people.isNewDevice;
    const previewed = await previewTournaments(contents);
    if ('fault' in previewed) return void (problem = flawText(previewed, faultText));
    found = previewed;
    plan = await previewGames(found.games, (done) => (checked = done), signal);
  }

  onMount(() => {
    const closed = new AbortController();
    preview(closed.signal).catch(() => (problem = t('home.unreadable')));
    return () => closed.abort();
  });

  /** Call this after the games are imported, because a note needs its game. */
  async function importNotesAndSounds(): Promise<string[]> {
    const notes = await importNotes(contents.notes, new Set([...replacing].map(({ id }) => id)));
    const { recordings, music } = await importSounds(contents.sounds);
    return [
      ...counting('import.notesAdded', { notes: notes.added }),
      ...counting('import.notesKept', { notes: notes.differing }),
      ...counting('import.recordingsAdded', { recordings: recordings.added }),
      ...counting('import.recordingsKept', { recordings: recordings.differing }),
      ...(music ? [t(`import.music.${music}`)] : []),
      ...counting('import.soundsLost', { lost: notes.unreadable + recordings.unreadable })
    ];
  }

  async function confirm({ fresh, corrected }: ImportPlan): Promise<void> {
    const close = onclose;
    writing = true;
    try {
      // Finished steps are remembered, so that a retry after a failure adds nothing twice.
      if (withPeople) peopleDone ??= await importPeople(contents);
      const count = (gamesDone ??= await importGames(fresh, [...corrected, ...replacing]));
      await importTournaments(found.tournaments, replacingPlans);
      for (const { tournament, mismatches } of questions)
        await settleMismatches(tournament.id, mismatches, answers);
      const restDone = withPeople ? await importNotesAndSounds() : [];
      if (withSettings) importSettings(contents.settings);
      const done = [
        ...(bringsPlans ? [t('arrival.done')] : []),
        t('import.done', { count }),
        ...(peopleDone ?? []),
        ...restDone,
        ...(withSettings ? [t('import.settingsDone')] : []),
        partText
      ];
      close(done.join('\n').trim());
    } catch {
      problem = t('import.failed');
    }
    writing = false;
  }
</script>

<Dialog title={t('import.title', { file: file.name })} onclose={() => onclose()}>
  {#if plan && people}
    {#if partText}<p>{partText}</p>{/if}
    {#if misspelt.length > 0}
      <SomeOf title={t('import.misspelt')} items={misspelt}>
        {#snippet item(flaw)}<p class="warning">{flawText(flaw, faultText)}</p>{/snippet}
      </SomeOf>
    {/if}
    <TournamentsInFile {found} replacing={replacingPlans} />
    {#each questions as { tournament, mismatches }, at (at)}
      {#each mismatches as mismatch (mismatch.fixture.id)}
        {const { id } = $derived(mismatch.fixture)}
        <h3 class="warning">{slotText(tournament, mismatch)}</h3>
        <WhoPlayed
          {mismatch}
          answer={answers.get(id)}
          onanswer={(witness) => answers.set(id, witness)}
        />
      {/each}
    {/each}
    {#if contents.games.length === 0}<p>{t('import.noGames')}</p>{/if}
    <GamesInFile
      {plan}
      {replacing}
      people={roster}
      tournaments={found.tournaments.map(({ theirs }) => theirs)}
    />
    {#if contents.roster !== undefined}
      <Switch
        label={t('import.roster')}
        checked={withPeople}
        onchange={(on) => (withPeople = on)}
      />
      {#each withPeople ? nameChangesText(people.after) : [] as line (line)}
        <p class="hint">{line}</p>
      {/each}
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
    {#if isUnanswered}<p class="warning">{t('whoPlayed.first')}</p>{/if}
    <button class="button" disabled={writing} onclick={() => onclose()}>
      {t('common.cancel')}
    </button>
    {#if plan}
      {const nothing = $derived(
        plan.fresh.length + plan.corrected.length + replacing.size === 0 && !bringsPlans
      )}
      <button
        class="button main"
        disabled={writing || isUnanswered || (nothing && !withPeople && !withSettings)}
        onclick={() => plan && confirm(plan)}
      >
        {t('import.confirm')}
      </button>
    {/if}
  </div>
</Dialog>

<style>
  /* The buttons stay in reach however long the list is. */
  .actions {
    position: sticky;
    bottom: -1.25rem;
    margin-bottom: -1.25rem;
    padding-block: 0.75rem 1.25rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  .actions p {
    flex-basis: 100%;
  }
</style>
