<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { rulesOf } from '$lib/rules';
  import type { Game, Seat } from '$lib/rules/game';
  import { mayPickNobody, type Decision } from '$lib/rules/moves';
  import { isAlive, living, roleOf, seatsOf } from '$lib/rules/table';
  import Stepper from '$lib/ui/Stepper.svelte';
  import Switch from '$lib/ui/Switch.svelte';

  interface Props {
    decision: Decision;
    game: Game;
    table: readonly string[];
    onchange: (decision: Decision) => void;
  }
  let { decision, game, table, onchange }: Props = $props();

  const { type } = $derived(decision);
  const targets = $derived(rulesOf(game).targets(game, type));
  const actors = $derived(
    seatsOf(game).filter((seat) => isAlive(game, seat) !== (type === 'signal'))
  );

  /** Only a field that the decision already has is ever changed, so its type holds. */
  const change = (fields: object): void => onchange({ ...decision, ...fields });

  function labelOf(seat: Seat | null): string {
    if (seat === null) return t('chart.nobody');
    const role = roleOf(game, seat);
    return t('chart.seat', {
      name: table[seat - 1] ?? '',
      role: role ? t(`role.${role}`) : t('chart.unknownRole')
    });
  }

  const toggled = (seats: readonly Seat[], seat: Seat): Seat[] =>
    seats.includes(seat) ? seats.filter((other) => other !== seat) : [...seats, seat];
</script>

{#snippet seatField(field: 'by' | 'target', value: Seat | null, seats: (Seat | null)[])}
  <label>
    <span class="eyebrow">{t(`chart.field.${field}`)}</span>
    <select class="field" bind:value={() => value, (seat) => change({ [field]: seat })}>
      {#each seats as seat (seat)}<option value={seat}>{labelOf(seat)}</option>{/each}
    </select>
  </label>
{/snippet}

{#if 'by' in decision}{@render seatField('by', decision.by, actors)}{/if}
{#if 'target' in decision}
  {@render seatField(
    'target',
    decision.target,
    mayPickNobody(type) || type === 'nominate' ? [...targets, null] : targets
  )}
{/if}
{#if 'reason' in decision}
  <Switch
    label={t('chart.field.oath')}
    checked={decision.reason === 'oath'}
    onchange={(oath) => change({ reason: oath ? 'oath' : 'left' })}
  />
{/if}
{#if 'tell' in decision}
  <Switch label={t('chart.tells')} checked={decision.tell} onchange={(tell) => change({ tell })} />
{/if}
{#if 'seats' in decision}
  {const seats: readonly Seat[] = $derived(decision.seats)}
  <div class="seats" role="group" aria-label={t('chart.field.seats')} data-repeats>
    {#each targets as seat (seat)}
      <button
        class="button"
        aria-pressed={seats.includes(seat)}
        onclick={() => change({ seats: toggled(seats, seat) })}
      >
        {labelOf(seat)}
      </button>
    {/each}
  </div>
{/if}
{#if 'tally' in decision}
  {const tally = $derived(decision.tally)}
  {#each targets as seat (seat)}
    <div class="row spread">
      {labelOf(seat)}
      <Stepper
        label={labelOf(seat)}
        value={tally[seat] ?? 0}
        min={0}
        max={living(game).length}
        onchange={(votes) => change({ tally: { ...tally, [seat]: votes } })}
      >
        <output>{tally[seat] ?? 0}</output>
      </Stepper>
    </div>
  {/each}
{/if}

<style>
  label {
    display: grid;
    gap: 0.25rem;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.35rem;
  }
  .seats .button {
    padding-inline: 0.35rem;
    font-size: 0.875rem;
  }
</style>
