<script lang="ts">
  import type { Game, Seat } from '$lib/engine/game';
  import type { Field, Move } from '$lib/engine/moves';
  import { roleIn } from '$lib/engine/ruleSet';
  import { living, roleOf, seatsOf } from '$lib/engine/table';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import Stepper from '$lib/ui/controls/Stepper.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import { choiceName, controlName } from './names';

  interface Props {
    move: Move;
    game: Game;
    table: readonly string[];
    onchange: (move: Move) => void;
  }
  let { move, game, table, onchange }: Props = $props();

  const rules = $derived(rulesOf(game));
  const fields: [string, Field][] = $derived(Object.entries(rules.moves[move.type]?.fields ?? {}));
  const targets = $derived(rules.targets(game, move.type));
  const { seats = [], tally = {} } = $derived(move);

  const change = (field: string, value: unknown): void => onchange({ ...move, [field]: value });

  function labelOf(seat: Seat | null): string {
    if (seat === null) return t('chart.nobody');
    return t('chart.seat', {
      name: table[seat - 1] ?? '',
      role: t(roleIn(rules, roleOf(game, seat))?.name ?? 'chart.unknownRole')
    });
  }

  function choicesFor(field: string, holds: Field): [value: unknown, label: string][] {
    if (typeof holds !== 'string') return holds.map((value) => [value, choiceName(rules, value)]);
    if (holds === 'count') return [0, ...seatsOf(game)].map((count) => [count, String(count)]);
    const named = field === 'by' ? seatsOf(game) : targets;
    return [...named, ...(holds === 'seatOrNobody' || holds === 'doubleVote' ? [null] : [])].map(
      (seat) => [seat, labelOf(seat)]
    );
  }

  /** Choosing a third seat for a pair drops the earliest. */
  const toggled = (seat: Seat, holds: Field): Seat[] =>
    seats.includes(seat)
      ? seats.filter((other) => other !== seat)
      : [...seats, seat].slice(holds === 'twoSeats' ? -2 : 0);
</script>

{#each fields as [field, holds] (field)}
  {#if holds === 'switch' || holds === 'flag'}
    <Switch
      label={controlName(field)}
      checked={!!Reflect.get(move, field)}
      onchange={(on) => change(field, on)}
    />
  {:else if holds === 'seats' || holds === 'twoSeats'}
    <div class="seats" role="group" aria-label={t('chart.field.seats')} data-repeats>
      {#each targets as seat (seat)}
        <button
          class="button"
          aria-pressed={seats.includes(seat)}
          onclick={() => change(field, toggled(seat, holds))}
        >
          {labelOf(seat)}
        </button>
      {/each}
    </div>
  {:else if holds === 'tally'}
    {#each targets as seat (seat)}
      <div class="row spread">
        {labelOf(seat)}
        <Stepper
          label={labelOf(seat)}
          value={tally[seat] ?? 0}
          min={0}
          max={living(game).length}
          onchange={(votes) => change(field, { ...tally, [seat]: votes })}
        >
          <output>{tally[seat] ?? 0}</output>
        </Stepper>
      </div>
    {/each}
  {:else if holds !== 'caller'}
    <label>
      <span class="eyebrow">{controlName(field)}</span>
      <select
        class="field"
        bind:value={() => Reflect.get(move, field), (value) => change(field, value)}
      >
        {#each choicesFor(field, holds) as [value, label] (value)}<option {value}>
            {label}
          </option>{/each}
      </select>
    </label>
  {/if}
{/each}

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
