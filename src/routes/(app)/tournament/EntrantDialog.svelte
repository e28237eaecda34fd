<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import { nameInText } from '$lib/messages/text/words';
  import { shownName } from '$lib/record/names';
  import { droppingOut, standingIn } from '$lib/tournament/changes';
  import { seatedIn, slotsOf, type Entrant } from '$lib/tournament/tournament';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import { planAddress } from './address';
  import Substitute from './Substitute.svelte';
  import type { TabProps } from './tabProps';

  type Props = TabProps & { entrant: Entrant; onseated(coming: Entrant): void; onclose(): void };
  let { board, entrant, change, after, onseated, onclose }: Props = $props();
  const { tournament } = $derived(board);

  const next = $derived(
    slotsOf(tournament).find(
      ({ fixture }) => fixture.seats.includes(entrant.id) && !board.games.has(fixture.id)
    )
  );
</script>

<Dialog title={shownName(entrant.name)} {onclose}>
  <Switch
    label={t('entrant.out')}
    checked={!!entrant.out}
    onchange={(out) => change(droppingOut(entrant.id, out))}
  />
  {#if next && entrant.out}
    <p class="hint">{t('entrant.outHint')}</p>
    <a class="button" href={resolve(planAddress(tournament.id, next.stage))}>{t('plan.again')}</a>
  {/if}
  {#each tournament.stages as { name, schedule, standIns }, stage (stage)}
    {#if seatedIn(schedule).has(entrant.id)}
      <Switch
        label={t('entrant.standIn') +
          (tournament.stages.length > 1 ? ` · ${nameInText(name)}` : '')}
        checked={!!standIns?.includes(entrant.id)}
        onchange={(on) => change(standingIn(stage, entrant.id, on))}
      />
    {/if}
  {/each}
  <Substitute {board} {entrant} {after} {onseated} />
</Dialog>
