<script lang="ts">
  import { amendGame, changeTournament } from '$lib/club/tournaments';
  import { t } from '$lib/messages/index.svelte';
  import { slotText } from '$lib/messages/text/points';
  import { personNameProblem } from '$lib/messages/text/words';
  import { entrantsNamed } from '$lib/setup/entrants';
  import { crediting } from '$lib/tournament/amendments';
  import { busyDuring, substituting } from '$lib/tournament/changes';
  import { slotsOf, type Entrant } from '$lib/tournament/tournament';
  import { NAME_FIELD } from '$lib/ui/controls/nameField';
  import type { TabProps } from './tabProps';

  type Props = Omit<TabProps, 'change'> & { entrant: Entrant; onseated(coming: Entrant): void };
  /** Gives an entrant's seat to someone else: in games to come, or in one that has been played. */
  let { board, entrant, after, onseated }: Props = $props();
  const { tournament, actual } = $derived(board);

  const listId = $props.id();
  const own = $derived(slotsOf(actual).filter(({ fixture }) => fixture.seats.includes(entrant.id)));
  const ahead = $derived(own.filter(({ fixture }) => !board.games.has(fixture.id)));
  const played = $derived(own.filter(({ fixture }) => board.points.has(fixture.id)));
  /** One game's id, or none for all that are left. A game that has been played is never chosen unasked. */
  let only = $state('');
  const games = $derived(only ? [only] : ahead.map(({ fixture }) => fixture.id));
  const busy = $derived(busyDuring(actual, games));
  let name = $state('');
  let problem = $state('');
  let writing = $state(false);

  async function seat(coming: Entrant): Promise<void> {
    const [id, change] = [tournament.id, substituting(entrant.id, coming, games)];
    const fixture = played.find((slot) => slot.fixture.id === only)?.fixture;
    if (fixture)
      await amendGame(only, crediting(new Map([[fixture.seats.indexOf(entrant.id) + 1, coming]])));
    await changeTournament(id, change);
  }

  async function substitute(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = personNameProblem(name);
    if (problem) return;
    const done = onseated;
    writing = true;
    const [coming] = await entrantsNamed([name], [...actual.players, ...board.entrants.values()]);
    if (!coming || busy.has(coming.id)) problem = t('entrant.busy');
    else if (await after(seat(coming))) done(coming);
    else problem = t('evening.notWritten');
    writing = false;
  }
</script>

{#if ahead.length + played.length > 0}
  <form class="stack" onsubmit={substitute} aria-busy={writing}>
    <h3>{t('entrant.substitute')}</h3>
    <label>
      <span class="hint">{t('entrant.games')}</span>
      <select class="field" bind:value={only}>
        <option value="" disabled={ahead.length === 0}>
          {ahead.length > 0
            ? t('entrant.allGames', { games: ahead.length })
            : t('entrant.chooseGame')}
        </option>
        {#each ahead as slot (slot.fixture.id)}
          <option value={slot.fixture.id}>{slotText(tournament, slot)}</option>
        {/each}
        {#each played as slot (slot.fixture.id)}
          <option value={slot.fixture.id}>
            {t('entrant.playedGame', { game: slotText(tournament, slot) })}
          </option>
        {/each}
      </select>
    </label>
    <label>
      <span class="hint">{t('entrant.who')}</span>
      <input {...NAME_FIELD} list={listId} aria-invalid={!!problem} bind:value={name} />
    </label>
    <datalist id={listId}>
      {#each [...board.entrants.values()].filter(({ id, out }) => !out && !busy.has(id)) as free (free.id)}
        <option value={free.name}></option>
      {/each}
    </datalist>
    {#if problem}<p class="warning" role="alert">{problem}</p>{/if}
    <button class="button main" disabled={writing || games.length === 0}>
      {t('entrant.seat')}
    </button>
  </form>
{:else}
  <p class="hint">{t('entrant.noGames')}</p>
{/if}

<style>
  form {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>
