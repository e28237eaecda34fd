<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import { t } from '$lib/messages/index.svelte';
  import { list } from '$lib/messages/phrases';
  import { shownName } from '$lib/record/names';
  import { flawText } from '$lib/tournament/flaws';
  import { differences } from '$lib/tournament/merge';
  import type { IncomingTournament, TournamentsPreview } from '$lib/transfer/tournaments';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import { faultText } from '$lib/messages/text/words';

  /** Shows how each tournament in a file compares with this device's copy. */
  let {
    found,
    replacing
  }: { found: TournamentsPreview; replacing: SvelteSet<IncomingTournament> } = $props();
</script>

{#each found.tournaments as arrival, index (index)}
  {const { ours, theirs, relation } = $derived(arrival)}
  <section>
    <h3><bdi>{shownName(theirs.name)}</bdi></h3>
    <p class={relation === 'conflict' ? 'warning' : 'hint'}>{t(`arrival.${relation}`)}</p>
    {#if ours && (relation === 'conflict' || relation === 'later')}
      {const parts = $derived(differences(ours, theirs).map((part) => t(`arrival.part.${part}`)))}
      {#if parts.length > 0}<p class="hint">{t('arrival.differs', { parts: list(parts) })}</p>{/if}
    {/if}
    {#if relation === 'conflict'}
      <Switch
        label={t('arrival.replace')}
        checked={replacing.has(arrival)}
        onchange={(on) => (on ? replacing.add(arrival) : replacing.delete(arrival))}
      />
    {/if}
  </section>
{/each}
{#each found.flaws as flaw, index (index)}
  <p class="warning">{t('arrival.refused', { reason: flawText(flaw, faultText) })}</p>
{/each}
