<script lang="ts">
  import { RULE_SETS } from '$lib/machines/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { draft } from '$lib/setup/draft.svelte';
  import { countSeats } from '$lib/setup/seating';
  import Stepper from '$lib/ui/Stepper.svelte';

  const min = Math.min(...RULE_SETS.map(({ minPlayers }) => minPlayers));
  const max = Math.max(...RULE_SETS.map(({ maxPlayers }) => maxPlayers));
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);

  /** Names that a lower count has pushed out, to come back if it is raised again. */
  const spare: string[] = [];
  const value = $derived(draft.names.length);
  const resize = (count: number): void => countSeats(count, spare);
</script>

<Stepper label={t('setup.players')} {value} {min} {max} onchange={resize}>
  <select
    class="field"
    aria-label={t('setup.players')}
    {value}
    onchange={(event) => resize(Number(event.currentTarget.value))}
  >
    {#if !counts.includes(value)}<option disabled {value}>{value}</option>{/if}
    {#each counts as count (count)}<option value={count}>{count}</option>{/each}
  </select>
</Stepper>
