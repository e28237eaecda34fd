<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { deleteTournament } from '$lib/club/tournaments';
  import type { RateValue } from '$lib/engine/capabilities/scoring';
  import { t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { SAVED_WHEN_LEFT } from '$lib/platform/tapOrder';
  import { isNamed, MAX_NAME_LENGTH, tidyName } from '$lib/record/names';
  import { changingStage } from '$lib/tournament/changes';
  import { firstOpenRound } from '$lib/tournament/scoreboard';
  import { defaultRates, MOST } from '$lib/tournament/tournament';
  import NumberField from '$lib/ui/controls/NumberField.svelte';
  import OptionField from '$lib/ui/controls/OptionField.svelte';
  import type { TabProps } from './tabProps';
  import RateField from './RateField.svelte';

  let { board, change, after }: TabProps = $props();
  const { tournament, rules } = $derived(board);
  const last = $derived(tournament.stages.length - 1);

  const changeRate = (id: string, to: (value: RateValue) => RateValue): unknown =>
    change((now) => ({ ...now, scoring: { ...now.scoring, [id]: to(now.scoring[id] ?? 0) } }));

  async function resetRates(): Promise<void> {
    const [write, scoring, yes] = [change, defaultRates(rules.scoring), t('tournament.reset')];
    const text = t('tournament.resetText', { edition: t(rules.scoring.edition) });
    if (await asking.ask({ title: yes, text, yes })) await write((now) => ({ ...now, scoring }));
  }

  async function removeStage(): Promise<void> {
    const [write, kept, yes] = [change, last, t('tournament.removeStage')];
    if (await asking.ask({ title: yes, text: t('tournament.removeStageText'), yes }))
      await write((now) => ({ ...now, stages: now.stages.slice(0, kept) }));
  }

  async function remove(): Promise<void> {
    const [id, reread, yes] = [tournament.id, after, t('tournament.delete')];
    if (!(await asking.ask({ title: yes, text: t('tournament.deleteText'), yes }))) return;
    if (await reread(deleteTournament(id)))
      await goto(resolve('/tournaments/'), { replaceState: true });
  }
</script>

{#snippet nameField(label: string, name: string, rename: (name: string) => void)}
  <label class="name">
    <span class="hint">{label}</span>
    <input
      {...SAVED_WHEN_LEFT}
      class="field"
      dir="auto"
      maxlength={MAX_NAME_LENGTH}
      value={name}
      onchange={({ currentTarget: field }) =>
        isNamed(field.value) ? rename(tidyName(field.value)) : (field.value = name)}
    />
  </label>
{/snippet}

<div class="columns">
  <section class="panel stack">
    <h2>{t('tournament.scoring')}</h2>
    <p class="hint">{t('tournament.scoringHint', { edition: t(rules.scoring.edition) })}</p>
    {#each Object.entries(rules.scoring.rates) as [id, rate] (id)}
      <RateField
        {rate}
        value={tournament.scoring[id] ?? rate.default}
        onchange={(to) => changeRate(id, to)}
      />
    {/each}
    <button class="button" onclick={resetRates}>{t('tournament.reset')}</button>
  </section>
  <section class="panel stack">
    <h2>{t('tournament.about')}</h2>
    <div>
      {@render nameField(t('plan.name'), tournament.name, (name) =>
        change((now) => ({ ...now, name }))
      )}
    </div>
    {#each tournament.stages as stage, at (at)}
      <div class="row">
        {@render nameField(t('plan.stage'), stage.name, (name) =>
          change(changingStage(at, (now) => ({ ...now, name })))
        )}
        <div>
          <p class="hint">{t('plan.weight')}</p>
          <NumberField
            label="{t('plan.weight')}: {stage.name}"
            value={stage.weight}
            range={[0, MOST.weight]}
            onchange={(weight) => change(changingStage(at, (now) => ({ ...now, weight })))}
          />
        </div>
      </div>
    {/each}
    {#each Object.entries(rules.options) as [id, option] (id)}
      <OptionField
        {option}
        value={tournament.options[id]}
        onchange={(value) =>
          change((now) => ({ ...now, options: { ...now.options, [id]: value } }))}
      />
    {/each}
    {#if last > 0 && firstOpenRound(board, last) === 1}
      <button class="button" onclick={removeStage}>{t('tournament.removeStage')}</button>
    {/if}
    <button class="button remove" onclick={remove}>{t('tournament.delete')}</button>
  </section>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    gap: 0.75rem;
    align-items: start;
  }
  .row {
    align-items: start;
  }
  .name {
    flex: 1;
  }
  .name span {
    display: block;
  }
  .remove {
    color: var(--warning);
  }
</style>
