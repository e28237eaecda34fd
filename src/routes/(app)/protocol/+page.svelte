<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { Loader } from '$lib/club/loader.svelte';
  import { amendGame } from '$lib/club/tournaments';
  import { endingIn } from '$lib/engine/ruleSet';
  import { t } from '$lib/messages/index.svelte';
  import { dateAndTime } from '$lib/messages/phrases';
  import { asking } from '$lib/platform/question.svelte';
  import { requestResume } from '$lib/play/resumeRequest';
  import { isOnTable } from '$lib/play/session';
  import { gameAddress, gameIdIn } from '$lib/play/address';
  import { asPlayed, giving, type Amendment } from '$lib/tournament/amendments';
  import { isSame } from '$lib/record/versions/edits';
  import { shownName } from '$lib/record/names';
  import WhenLoaded from '$lib/ui/pages/WhenLoaded.svelte';
  import Page from '$lib/ui/pages/Page.svelte';
  import { sheetLines, slotText } from '$lib/messages/text/points';
  import { campClass } from '$lib/messages/text/words';
  import { tournamentAddress } from '../tournament/address';
  import { forgetDraft, hasDraft, savedSheet, type SheetValues } from './draft';
  import PointsTable from './PointsTable.svelte';
  import { loadProtocol } from './protocol';
  import ProtocolPaper from './ProtocolPaper.svelte';
  import SheetForm from './SheetForm.svelte';

  const id = untrack(() => gameIdIn(page.url) ?? '');
  const stored = new Loader(() => loadProtocol(id));
  const protocol = $derived(stored.value);
  const result = $derived(protocol?.result);
  const tournament = $derived(protocol?.place?.board.tournament);
  /** Whether the form is open although the game has a result. */
  let typing = $state(hasDraft(id));

  const cameFromTable = isOnTable(id);
  const back = $derived(
    tournament
      ? tournamentAddress(tournament.id)
      : cameFromTable && result?.finished.fouls
        ? '/play/'
        : '/history/'
  );
  const occasion = $derived(
    tournament && protocol?.place
      ? `${shownName(tournament.name)} · ${slotText(tournament, protocol.place.slot)}`
      : result && dateAndTime(result.record.startedAt)
  );

  const amend = (amendment: Amendment): Promise<boolean> =>
    stored.after(amendGame(id, amendment, protocol?.blank));

  function closeForm(): void {
    typing = false;
    forgetDraft(id);
  }

  /** `began` is what the form held at first. If the game has another result by now, the judge chooses. */
  async function saveSheet(sheet: Amendment, began: SheetValues): Promise<void> {
    await stored.after(Promise.resolve());
    const question = {
      title: t('protocol.savedElsewhere'),
      text: t('protocol.savedElsewhereText'),
      yes: t('protocol.saveMine'),
      otherwise: { label: t('protocol.keepOther'), run: closeForm }
    };
    const isSavedElsewhere = protocol?.result && !isSame(began, savedSheet(protocol));
    if (isSavedElsewhere && !(await asking.ask(question))) return;
    if (await amend(sheet)) closeForm();
  }

  /** Leaves the page, unless a field holds a number that was refused. */
  async function finish(): Promise<void> {
    const to: typeof back = back;
    const wrong = document.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (wrong) wrong.focus();
    else await goto(resolve(to));
  }

  async function restore(): Promise<void> {
    const yes = t('protocol.restore');
    if (await asking.ask({ title: yes, text: t('protocol.restoreText'), yes }))
      await amend((record) => asPlayed(record) ?? record);
  }
</script>

<Page title={t('protocol.title')} {back} wide>
  <WhenLoaded loader={stored} unreadable={t('home.unreadable')}>
    <p class="hint" aria-busy={stored.busy}>{occasion}</p>
    {#if stored.failed}<p class="panel warning" role="alert">{t('evening.notWritten')}</p>{/if}
    {#if !protocol}
      <p class="panel">{t('protocol.missing')}</p>
    {:else if !result && !tournament}
      <p class="panel">
        {t(protocol.state === 'damaged' ? 'history.noOutcome' : 'protocol.unfinished')}
      </p>
    {:else if !result || typing}
      <SheetForm
        {protocol}
        busy={stored.busy}
        ontype={() => (typing = true)}
        onsave={saveSheet}
        oncancel={result && closeForm}
      />
    {:else}
      {const { finished, record } = $derived(result)}
      {const ending = $derived(endingIn(protocol.rules, finished.sheet.side))}
      <div class="columns">
        <PointsTable {protocol} {result} ongive={(...given) => amend(giving(...given))} />
        <section class="panel stack">
          {#if ending}<h2 class={campClass(ending)}>{t(ending.says)}</h2>{/if}
          <dl>
            {#each sheetLines(protocol.rules, finished.sheet) as [name, value] (name)}
              <dt class="hint">{name}</dt>
              <dd>{value}</dd>
            {/each}
          </dl>

          {#if !tournament}
            <p class="hint">
              {t(protocol.rules.scoring.outsideTournament, {
                edition: t(protocol.rules.scoring.edition)
              })}
            </p>
          {/if}
          <button class="button" onclick={() => print()}>
            <Printer size={20} />{t('print.print')}
          </button>
          <button class="button" onclick={() => (typing = true)}>
            {t('protocol.correct')}
          </button>
          {#if finished.fouls}
            <a class="button" href={resolve('/play/')} onclick={() => requestResume(id)}>
              {t('protocol.reopen')}
            </a>
            <a class="button" href={resolve(gameAddress('/recap/', id))}>{t('recap.title')}</a>
          {:else if record.asPlayed}
            <button class="button" onclick={restore}>{t('protocol.restore')}</button>
          {/if}
          <button class="button main" onclick={finish}>{t('common.done')}</button>
        </section>
      </div>
      <ProtocolPaper {protocol} {result} occasion={occasion ?? ''} />
    {/if}
  </WhenLoaded>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    align-items: start;
  }
  @media (min-width: 60rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 20rem;
    }
  }
  [role='alert'] {
    position: sticky;
    top: 0.5rem;
    z-index: 1;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.15rem 1rem;
    align-items: baseline;
  }
  dd {
    max-width: 8rem;
    text-align: end;
  }
  h2 {
    color: var(--side);
  }
</style>
