<script lang="ts">
  import { untrack } from 'svelte';
  import { deckOf } from '$lib/engine/deck';
  import { dealFault } from '$lib/engine/legal';
  import { t } from '$lib/messages/index.svelte';
  import { crediting, fromPaper, type Amendment } from '$lib/tournament/amendments';
  import { isSame } from '$lib/record/versions/edits';
  import { shownName } from '$lib/record/names';
  import { keyByName } from '$lib/tournament/people';
  import { withNamesApart } from '$lib/tournament/scoreboard';
  import { seatedIn, type Entrant } from '$lib/tournament/tournament';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import Segments from '$lib/ui/controls/Segments.svelte';
  import { faultText, nameInText } from '$lib/messages/text/words';
  import { sortedByName } from '$lib/club/people/standings';
  import { keepDraft, openDraft, savedSheet, type SheetValues } from './draft';
  import type { Protocol } from './protocol';
  import SheetLine from './SheetLine.svelte';
  import WalkIn from './WalkIn.svelte';

  interface Props {
    protocol: Protocol;
    busy: boolean;
    /** Called once something is typed, so that the form stays open whatever another window saves. */
    ontype(): void;
    onsave(sheet: Amendment, began: SheetValues): void;
    oncancel?: () => void;
  }
  let { protocol, busy, ontype, onsave, oncancel }: Props = $props();
  const { rules, place, result } = $derived(protocol);

  const SOMEONE_ELSE = 'someone else';

  let draft = $state(untrack(() => openDraft(protocol)));
  const { typed } = $derived(draft);
  const saved = $derived(JSON.stringify(savedSheet(protocol)));

  $effect(() => {
    keepDraft(protocol.id, draft);
    if (!isSame(draft.began, typed)) ontype();
  });
  // Another window may seat a substitute while the form is open.
  $effect(() => {
    void saved;
    untrack(() => (draft = openDraft(protocol)));
  });

  const cards = $derived(rules.roles.filter(({ id }) => id !== rules.plainRole));
  const entrants = $derived(
    sortedByName([...(place?.board.entrants.values() ?? [])], ({ name }) => name)
  );
  /** Those who have a seat at another table of this round. */
  const elsewhere = $derived(
    seatedIn(
      place?.board.actual.stages[place.slot.stage]?.schedule.filter(
        ({ id, round }) => round === place.slot.fixture.round && id !== protocol.id
      ) ?? []
    )
  );
  const seatedTwice = $derived(
    typed.players.filter(({ personId }) => elsewhere.has(personId ?? ''))
  );
  /** The seat, from 0, for which a new name is being typed. */
  let naming: number | undefined = $state();
  const problem = $derived.by(() => {
    const roles = typed.players.map(({ role }) => role);
    const wrong = dealFault(rules, deckOf(roles), roles.length);
    return wrong ? faultText(wrong) : typed.side ? '' : t('protocol.whoWon');
  });

  /** Someone who is at the table already changes places with whoever had the seat. */
  function seatAt(index: number, coming: Entrant | undefined): void {
    const going = typed.players[index];
    if (!going || !coming) return;
    const personId = coming.id;
    const other = typed.players.find((player) => player.personId === personId);
    if (other) Object.assign(other, { name: going.name, personId: going.personId });
    Object.assign(going, { name: shownName(coming.name), personId });
  }

  function save(): void {
    const { players, side, fields } = $state.snapshot(typed);
    const began = $state.snapshot(draft.began);
    const resultOf = (sheet: SheetValues): unknown => ({
      ...sheet,
      players: sheet.players.map(({ role }) => role)
    });
    const people = new Map(
      players.flatMap(({ name, personId }, at) =>
        personId === protocol.players[at]?.personId && name === protocol.players[at]?.name
          ? []
          : [[at + 1, { id: personId ?? keyByName(name), name }] as const]
      )
    );
    // A change of people alone leaves the moves as they were played.
    const isSameResult =
      result && isSame(resultOf(savedSheet(protocol)), resultOf({ players, side, fields }));
    onsave(
      isSameResult ? crediting(people) : fromPaper(withNamesApart(players), { ...fields, side }),
      began
    );
  }

  function choose(index: number, select: HTMLSelectElement): void {
    const chosen = entrants.find(({ id }) => id === select.value);
    if (select.value === SOMEONE_ELSE) naming = index;
    seatAt(index, chosen);
    select.value = typed.players[index]?.personId ?? '';
  }
</script>

<div class="columns">
  <section class="panel" aria-label={t('recap.cast')}>
    {#each typed.players as player, index (index)}
      {const seat = $derived(t('common.seat', { seat: index + 1 }))}
      <div class="row seat" role="group" aria-label={seat}>
        <span class="display">{index + 1}</span>
        {#if place}
          <select
            class="field"
            aria-label={seat}
            value={player.personId ?? ''}
            onchange={({ currentTarget }) => choose(index, currentTarget)}
          >
            {#if !place.board.entrants.has(player.personId ?? '')}<option
                value={player.personId ?? ''}
              >
                {player.name}
              </option>{/if}
            {#each entrants as { id, name } (id)}<option value={id}>
                {shownName(name)}
              </option>{/each}
            <option value={SOMEONE_ELSE}>{t('protocol.someoneElse')}</option>
          </select>
        {:else}
          <bdi>{player.name}</bdi>
        {/if}
        <div class="cards">
          {#each cards as { id, name, emblem } (id)}
            <button
              class="button"
              aria-pressed={player.role === id}
              onclick={() => (player.role = player.role === id ? rules.plainRole : id)}
            >
              <Emblem of={emblem} />{t(name)}
            </button>
          {/each}
        </div>
      </div>
    {/each}
  </section>
  <section class="panel stack">
    <p class="hint">
      {t(
        protocol.state === 'unfinished' || result?.finished.fouls
          ? 'protocol.replaces'
          : 'protocol.sheetHint'
      )}
    </p>
    <Segments
      legend={t('protocol.result')}
      values={rules.endings.map(({ id }) => id)}
      label={(side) => t(rules.endings.find(({ id }) => id === side)?.name ?? 'standings.draw')}
      bind:value={typed.side}
    />
    {#each Object.entries(rules.scoring.fields) as [id, field] (id)}
      <SheetLine {field} seats={typed.players.length} bind:value={typed.fields[id]} />
    {/each}
    {#if seatedTwice.length > 0}
      <p class="warning" role="alert">
        {t('fault.twoSeats', { names: seatedTwice.map(({ name }) => nameInText(name)).join(', ') })}
      </p>
    {/if}
    <p class={['hint', { unseen: !problem }]} role="status">{problem}</p>
    <div class="row actions">
      {#if oncancel}<button class="button" onclick={oncancel}>{t('common.cancel')}</button>{/if}
      <button class="button main" disabled={busy || !!problem} onclick={save}>
        {t('common.save')}
      </button>
    </div>
  </section>
</div>
{#if naming !== undefined}
  <WalkIn
    seat={naming + 1}
    known={[...(place?.board.actual.players ?? []), ...entrants]}
    onnamed={(seat, person) => seatAt(seat - 1, person)}
    onclose={() => (naming = undefined)}
  />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    align-items: start;
  }
  @media (min-width: 60rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 26rem;
    }
  }
  .seat {
    gap: 0.25rem 0.5rem;
    padding-block: 0.3rem;
  }
  .seat + .seat {
    border-top: 1px solid var(--line);
  }
  .display {
    width: 1.75rem;
    color: var(--gold);
    font-size: 1.5rem;
    font-variant-numeric: lining-nums;
  }
  select,
  bdi {
    flex: 100 1 10rem;
    width: 0;
    text-overflow: ellipsis;
  }
  .cards {
    display: flex;
    flex: 1 1 auto;
    gap: 0.25rem;
  }
  .cards button {
    flex: 1 1 auto;
    gap: 0.3rem;
    padding-inline: 0.5rem;
  }
  .cards [aria-pressed='false'] {
    background: none;
    color: var(--muted);
  }
  .cards [aria-pressed='true'] {
    background: var(--gold);
    color: var(--on-main);
  }
  .actions .button {
    flex: 1 1 auto;
    min-height: 3.5rem;
  }
</style>
