<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from '$lib/messages/index.svelte';
  import { list } from '$lib/messages/phrases';
  import { shownName } from '$lib/record/names';
  import type { Entrant } from '$lib/tournament/tournament';
  import { nameInText } from '$lib/messages/text/words';
  import { sortedByName } from '$lib/club/people/standings';

  let { players, pairs = $bindable() }: { players: readonly Entrant[]; pairs: [string, string][] } =
    $props();

  let chosen: [string, string] = $state(['', '']);
  const sorted = $derived(sortedByName(players, ({ name }) => name));
  const namesOf = (pair: readonly string[]): string[] =>
    sorted.filter(({ id }) => pair.includes(id)).map(({ name }) => nameInText(name));

  function choose(at: number, id: string): void {
    chosen[at] = id;
    if (namesOf(chosen).length < 2) return;
    const [one, other] = chosen;
    if (!pairs.some((pair) => pair.includes(one) && pair.includes(other)))
      pairs = [...pairs, [one, other]];
    chosen = ['', ''];
  }
</script>

<h3>{t('plan.apart')}</h3>
{#each pairs.filter((pair) => namesOf(pair).length === 2) as pair (pair)}
  {const names = $derived(list(namesOf(pair)))}
  <div class="row pair">
    <span>{names}</span>
    <button
      class="button icon"
      aria-label={t('plan.allow', { names })}
      onclick={() => (pairs = pairs.filter((each) => each !== pair))}
    >
      <X />
    </button>
  </div>
{/each}
<div class="row pair">
  {#each ['plan.apart.one', 'plan.apart.other'] as const as label, at (label)}
    <select
      class="field"
      aria-label={t(label)}
      bind:value={() => chosen[at], (id = '') => choose(at, id)}
    >
      <option value="">{t(label)}</option>
      {#each sorted as { id, name } (id)}
        <option value={id} disabled={id === chosen[1 - at]}>{shownName(name)}</option>
      {/each}
    </select>
  {/each}
</div>

<style>
  .pair {
    flex-wrap: nowrap;
    justify-content: space-between;
  }
  select {
    width: 0;
    flex: 1;
  }
</style>
