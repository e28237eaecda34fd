<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { changeTournament } from '$lib/club/tournaments';
  import { t } from '$lib/messages/index.svelte';
  import { windowStorage } from '$lib/platform/webStorage';
  import { isSame } from '$lib/record/versions/edits';
  import { isNamed, MAX_NAME_LENGTH, tidyName } from '$lib/record/names';
  import type { Roster } from '$lib/club/people/people';
  import { entrantsNamed } from '$lib/setup/entrants';
  import { drawPlan } from '$lib/setup/fixtures';
  import type { SheetPlan } from '$lib/setup/planSheet';
  import { planning, type Planned } from '$lib/tournament/changes';
  import { firstOpenRound, type Scoreboard } from '$lib/tournament/scoreboard';
  import { equalRounds, hasEqualGames, shapeOf } from '$lib/tournament/seating/request';
  import { fixtureId, MOST, type Tournament } from '$lib/tournament/tournament';
  import NumberField from '$lib/ui/controls/NumberField.svelte';
  import Stepper from '$lib/ui/controls/Stepper.svelte';
  import { tournamentAddress } from '../address';
  import Apart from './Apart.svelte';
  import Entrants from './Entrants.svelte';
  import { requestOf, keepForm, openForm } from './form';
  import SheetDialog from './SheetDialog.svelte';

  interface Props {
    board: Scoreboard;
    people: Roster;
    stage: number;
    isNew: boolean;
    reread(): Promise<void>;
  }
  let { board, people, stage, isNew, reread }: Props = $props();

  let form = $state(untrack(() => openForm(board, stage)));
  /** The tournament that the form was filled from. */
  let began = untrack(() => board.tournament);
  $effect(() => keepForm(board, stage, form));
  const left = new AbortController();
  onDestroy(() => left.abort());
  let working = $state(false);
  let problem = $state('');
  let isReadingSheet = $state(false);
  let entrants: ReturnType<typeof Entrants> | undefined = $state();

  const planned = $derived(board.tournament.stages[stage]);
  const end = $derived((planned?.schedule.at(-1)?.round ?? 0) + 1);
  const request = $derived(requestOf(board, stage, form));
  const { players, seats } = $derived(request);
  const fits = $derived(players >= seats && players <= MOST.players);
  const shape = $derived(fits ? shapeOf(request) : null);

  function startFrom(round: number): void {
    form.rounds = Math.max(1, Math.min(MOST.rounds, form.rounds + form.from - round));
    form.from = round;
  }

  const planOf = ({ players, apart, stages }: Tournament): unknown => [players, apart, stages];

  /** A plan from this form would undo what another window has done since it was filled in. */
  const isOutOfDate = (now: Tournament): boolean =>
    !isSame(planOf(began), planOf(now)) || form.from < firstOpenRound(board, stage);

  async function startAgain(): Promise<void> {
    await reread();
    if (left.signal.aborted) return;
    keepForm(board, stage, null);
    [began, form, problem] = [board.tournament, openForm(board, stage), t('plan.changedElsewhere')];
  }

  async function make(): Promise<void> {
    const wasUnequal = !!shape && !hasEqualGames(shape);
    if (!(await entrants?.finish()) || !shape) return;
    // A name that was still in the field may give some players fewer games, which the organiser must see first.
    if (!wasUnequal && !hasEqualGames(shape))
      return document.querySelector('[data-shape]')?.scrollIntoView({ block: 'center' });
    await save(async () => ({ plan: await drawPlan(request, left.signal) }));
  }

  function useSheet({ names, firstRound, plan }: SheetPlan): Promise<void> {
    const known = [...board.entrants.values(), ...form.players];
    isReadingSheet = false;
    return save(async () => ({
      plan,
      from: firstRound,
      players: await entrantsNamed(names, known, people)
    }));
  }

  /** `seat` gives the plan, and whatever else is not as the form has it. */
  async function save(
    seat: () => Promise<Pick<Planned, 'plan'> & Partial<Planned>>
  ): Promise<void> {
    const [opened, at, fresh, filled] = [board, stage, isNew, $state.snapshot(form)];
    const { tournament } = opened;
    const named = (name: string, otherwise: string): string =>
      isNamed(name) ? tidyName(name) : otherwise;
    [working, problem] = [true, ''];
    try {
      const seating = await seat().catch(() => null);
      if (!seating) return void (problem = t('plan.failed'));
      const chosen = { ...filled, ...seating };
      const change = planning({
        ...chosen,
        stage: at,
        name: named(chosen.stageName, t('plan.stage'))
      });
      const name = named(chosen.name, t('tournament.about'));
      let isRefused = false;
      await changeTournament(
        tournament.id,
        (now) => {
          isRefused = isOutOfDate(now);
          return isRefused ? now : change(now);
        },
        fresh ? { ...tournament, name } : undefined
      );
      if (isRefused) return await startAgain();
      keepForm(opened, at, null);
      windowStorage.set(`tab.${tournament.id}`, 'games');
      windowStorage.set('round', fixtureId(tournament, at, chosen.from, 1));
      await goto(resolve(tournamentAddress(tournament.id)), { replaceState: true });
    } catch {
      problem = t('evening.notWritten');
    } finally {
      working = false;
    }
  }
</script>

{#snippet counter(
  label: string,
  value: number,
  min: number,
  max: number,
  onchange: (value: number) => void
)}
  <div class="row spread">
    {label}
    <Stepper {label} {value} {min} {max} {onchange}><output>{value}</output></Stepper>
  </div>
{/snippet}

<fieldset class="columns" disabled={working}>
  <Entrants
    {board}
    {people}
    isFinal={stage > 0 && !planned}
    bind:this={entrants}
    bind:players={form.players}
    bind:typed={form.typed}
  />
  <section class="panel stack">
    {#if isNew}
      <label>
        <span class="hint">{t('plan.name')}</span>
        <input class="field" dir="auto" maxlength={MAX_NAME_LENGTH} bind:value={form.name} />
      </label>
    {:else if !planned}
      <label>
        <span class="hint">{t('plan.stage')}</span>
        <input class="field" dir="auto" maxlength={MAX_NAME_LENGTH} bind:value={form.stageName} />
      </label>
      <div class="row spread">
        {t('plan.weight')}
        <div>
          <NumberField
            label={t('plan.weight')}
            value={form.weight}
            range={[0, MOST.weight]}
            onchange={(weight) => (form.weight = weight)}
          />
        </div>
      </div>
    {:else}
      {@render counter(t('plan.from'), form.from, firstOpenRound(board, stage), end, startFrom)}
      <p class="hint">{t('plan.fromHint')}</p>
    {/if}
    {@render counter(
      t('plan.tables'),
      request.tables,
      1,
      Math.floor(players / seats),
      (tables) => (form.tables = tables)
    )}
    {@render counter(
      t('plan.rounds'),
      form.rounds,
      1,
      MOST.rounds,
      (rounds) => (form.rounds = rounds)
    )}
    <div role="status" data-shape>
      {#if !shape}
        <p class="hint">{t('plan.size', { min: seats, max: MOST.players })}</p>
      {:else if hasEqualGames(shape)}
        <p>{t('plan.equal', { games: shape.games[0] })}</p>
        {#if shape.tables.at(-1) !== request.tables}
          <p class="hint">{t('plan.lastRound', { tables: shape.tables.at(-1) ?? 0 })}</p>
        {/if}
      {:else}
        <p class="warning">{t('plan.unequal', { fewest: shape.games[0], most: shape.games[1] })}</p>
      {/if}
    </div>
    {#each shape && !hasEqualGames(shape) ? equalRounds(request, MOST.rounds) : [] as rounds (rounds)}
      <button class="button" onclick={() => (form.rounds = rounds)}>
        {t('plan.evenOut', { rounds })}
      </button>
    {/each}
    <Apart players={form.players} bind:pairs={form.apart} />
    <button class="button" onclick={() => (isReadingSheet = true)}>{t('plan.sheet.open')}</button>
  </section>
</fieldset>
{#if isReadingSheet}
  <SheetDialog
    {seats}
    from={form.from}
    {end}
    onuse={useSheet}
    onclose={() => (isReadingSheet = false)}
  />
{/if}
<div class="stack foot">
  {#if problem}<p class="panel warning" role="alert">{problem}</p>{/if}
  <button
    class="button main"
    disabled={(!fits && !isNamed(form.typed)) || working}
    aria-busy={working}
    onclick={make}
  >
    {t(working ? 'plan.working' : 'plan.make')}
  </button>
</div>

<style>
  .columns {
    display: grid;
    gap: 0.75rem;
    align-items: start;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .foot {
    margin-top: auto;
  }
  @media (min-width: 56rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 24rem;
    }
    .foot {
      position: sticky;
      bottom: 0.75rem;
      align-self: end;
      width: 24rem;
    }
  }
</style>
