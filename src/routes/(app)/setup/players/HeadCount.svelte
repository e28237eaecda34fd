<script lang="ts">
  import { RULE_SETS } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { draft } from '$lib/setup/draft.svelte';
  import { countSeats } from '$lib/setup/seating';
  import Stepper from '$lib/ui/controls/Stepper.svelte';

  const min = Math.min(...RULE_SETS.map(({ minPlayers }) => minPlayers));
  const max = Math.max(...RULE_SETS.map(({ maxPlayers }) => maxPlayers));
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);

  const value = $derived(draft.names.length);
</script>

<Stepper label={t('setup.players')} {value} {min} {max} onchange={countSeats}>
  <select
    class="field"
    aria-label={t('setup.players')}
    {value}
    onchange={(event) => countSeats(Number(event.currentTarget.value))}
  >
    {#if !counts.includes(value)}<option disabled {value}>{value}</option>{/if}
    {#each counts as count (count)}<option value={count}>{count}</option>{/each}
  </select>
</Stepper>
