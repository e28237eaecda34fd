<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Printer from '@lucide/svelte/icons/printer';
  import { tick } from 'svelte';
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import { windowStorage } from '$lib/platform/webStorage';
  import { shownName } from '$lib/record/names';
  import { roundsOf, slotOf, slotsOf, type Fixture } from '$lib/tournament/tournament';
  import Tabs from '$lib/ui/controls/Tabs.svelte';
  import { planAddress } from './address';
  import type { TabProps } from './tabProps';
  import Fairness from './Fairness.svelte';
  import FixtureCard from './FixtureCard.svelte';
  import PlanPaper from './PlanPaper.svelte';

  let { board, after }: TabProps = $props();
  const { tournament, games } = $derived(board);

  /** The id of a game in the round that is shown. By default the first unfinished game's round is shown. */
  let picked = $state(String(windowStorage.get('round')));
  $effect(() => windowStorage.set('round', picked));
  const isOver = ({ id }: Fixture): boolean => games.get(id)?.state === 'finished';
  const shown = $derived.by(() => {
    const slots = slotsOf(tournament);
    return (
      slotOf(tournament, picked) ?? slots.find(({ fixture }) => !isOver(fixture)) ?? slots.at(-1)
    );
  });
  const index = $derived(shown?.stage ?? 0);
  const stage = $derived(tournament.stages[index]);
  const rounds = $derived(stage ? roundsOf(stage) : []);
  const round = $derived(shown?.fixture.round);

  function pickStage(at: number): void {
    const schedule = tournament.stages[at]?.schedule ?? [];
    picked = (schedule.find((fixture) => !isOver(fixture)) ?? schedule[0])?.id ?? picked;
  }

  let order: 'round' | 'player' = $state('round');
  async function printBy(chosen: typeof order): Promise<void> {
    order = chosen;
    await tick();
    print();
  }
</script>

{#if tournament.stages.length > 1}
  <Tabs
    name={t('plan.stage')}
    values={[...tournament.stages.keys()]}
    label={(at) => shownName(tournament.stages[at]?.name ?? '')}
    bind:value={() => index, pickStage}
  />
{/if}
{#if stage && round}
  <div class="row rounds" role="group" aria-label={t('plan.rounds')}>
    <span class="eyebrow">{t('plan.rounds')}</span>
    {#each rounds as fixtures (fixtures[0]?.id)}
      {const { id, round: number } = $derived(fixtures[0] ?? { id: '', round: 0 })}
      {const over = $derived(fixtures.every(isOver))}
      <button
        class="button"
        aria-label={t(over ? 'tournament.roundOver' : 'tournament.round', { round: number })}
        aria-pressed={number === round}
        onclick={() => (picked = id)}
      >
        {number}{#if over}<Check size={14} />{/if}
      </button>
    {/each}
  </div>
  <div class="tables">
    {#each stage.schedule.filter((each) => each.round === round) as fixture (fixture.id)}
      <FixtureCard {board} {fixture} {after} />
    {/each}
  </div>
  <section class="panel stack">
    <h2>{t('plan.title')}</h2>
    <Fairness {board} stage={index} />
    <div class="row">
      {#each ['round', 'player'] as const as by (by)}
        <button class="button" onclick={() => printBy(by)}>
          <Printer size={20} />{t(`plan.printBy.${by}`)}
        </button>
      {/each}
      <a class="button" href={resolve(planAddress(tournament.id, index))}>{t('plan.again')}</a>
    </div>
    <p class="hint">{t('tournament.devices')}</p>
  </section>
  <PlanPaper {board} stage={board.actual.stages[index] ?? stage} {order} />
{:else}
  <a class="button main" href={resolve(planAddress(tournament.id, 0))}>{t('plan.make')}</a>
{/if}

<style>
  .rounds {
    gap: 0.25rem;
  }
  .eyebrow {
    margin-right: 0.5rem;
  }
  .rounds button {
    gap: 0.1rem;
    padding-inline: 0.25rem;
  }
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 0.75rem;
  }
  section .button {
    flex: 1 1 auto;
  }
</style>
