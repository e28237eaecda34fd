<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { nameInText } from '$lib/messages/text/words';
  import { asking } from '$lib/platform/question.svelte';
  import { shownName } from '$lib/record/names';
  import { slotsOf, type Entrant } from '$lib/tournament/tournament';
  import { exportTournament } from '$lib/transfer/tournaments';
  import { sortedByName } from '$lib/club/people/standings';
  import type { TabProps } from './tabProps';
  import EntrantDialog from './EntrantDialog.svelte';

  let { board, change, after }: TabProps = $props();

  let opened = $state('');
  const entrant = $derived(board.entrants.get(opened));
  const seats = $derived(slotsOf(board.actual).flatMap(({ fixture }) => fixture.seats));
  const standIns = $derived(board.tournament.stages.flatMap((stage) => stage.standIns ?? []));

  /** A judge who keeps the old plan would give the substitute's points to the wrong player. */
  async function offerPlan({ name }: Entrant): Promise<void> {
    const latest = board;
    opened = '';
    const question = {
      title: t('entrant.seated', { name: nameInText(name) }),
      text: t('entrant.sendText'),
      yes: t('entrant.send'),
      otherwise: { label: t('entrant.notNow'), run: () => {} }
    };
    if (await asking.ask(question)) await exportTournament(latest);
  }
</script>

<p class="hint">{t('entrant.hint')}</p>
<ul>
  {#each sortedByName([...board.entrants.values()], ({ name }) => name) as { id, name, out } (id)}
    <li>
      <button class={['button', { out }]} onclick={() => (opened = id)}>
        <bdi>{shownName(name)}</bdi>
        <span class="hint">
          {#if standIns.includes(id)}{t('entrant.standIn')} ·{/if}
          {out
            ? t('entrant.out')
            : t('standings.count', { count: seats.filter((seat) => seat === id).length })}
        </span>
      </button>
    </li>
  {/each}
</ul>
{#if entrant}<EntrantDialog
    {board}
    {entrant}
    {change}
    {after}
    onseated={offerPlan}
    onclose={() => (opened = '')}
  />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
    gap: 0.35rem;
    padding: 0;
    list-style: none;
  }
  button {
    justify-content: space-between;
    width: 100%;
    height: 100%;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .hint {
    flex: none;
  }
  .out {
    border-style: dashed;
    background: var(--ink);
  }
  .out bdi {
    text-decoration: line-through;
  }
</style>
