<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { shownName } from '$lib/record/names';
  import { slotsOf } from '$lib/tournament/tournament';
  import { sortedByName } from '$lib/club/people/standings';
  import type { TabProps } from './tabProps';
  import EntrantDialog from './EntrantDialog.svelte';

  let { board, change }: TabProps = $props();

  let opened = $state('');
  const entrant = $derived(board.entrants.get(opened));
  const seats = $derived(slotsOf(board.tournament).flatMap(({ fixture }) => fixture.seats));
</script>

<p class="hint">{t('entrant.hint')}</p>
<ul>
  {#each sortedByName([...board.entrants.values()], ({ name }) => name) as { id, name, out } (id)}
    <li>
      <button class={['button', { out }]} onclick={() => (opened = id)}>
        <bdi>{shownName(name)}</bdi>
        <span class="hint">
          {out
            ? t('entrant.out')
            : t('standings.count', { count: seats.filter((seat) => seat === id).length })}
        </span>
      </button>
    </li>
  {/each}
</ul>
{#if entrant}<EntrantDialog {board} {entrant} {change} onclose={() => (opened = '')} />{/if}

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
