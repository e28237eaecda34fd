<script lang="ts">
  import { untrack } from 'svelte';
  import { deckOf } from '$lib/engine/deck';
  import { dealFault } from '$lib/engine/legal';
  import { t } from '$lib/messages/index.svelte';
  import { fromPaper, type Amendment } from '$lib/tournament/amendments';
  import { isSame } from '$lib/record/versions/edits';
  import { shownName } from '$lib/record/names';
  import { withNamesApart } from '$lib/tournament/scoreboard';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import Segments from '$lib/ui/controls/Segments.svelte';
  import { faultText } from '$lib/messages/text/words';
  import { sortedByName } from '$lib/club/people/standings';
  import { keepDraft, openDraft, savedSheet, type SheetValues } from './draft';
  import type { Protocol } from './protocol';
  import SheetLine from './SheetLine.svelte';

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
  const problem = $derived.by(() => {
    const roles = typed.players.map(({ role }) => role);
    const wrong = dealFault(rules, deckOf(roles), roles.length);
    return wrong ? faultText(wrong) : typed.side ? '' : t('protocol.whoWon');
  });

  /** Someone who is at the table already changes places with whoever had the seat. */
  function seatAt(index: number, personId: string): void {
    const going = typed.players[index];
    const coming = entrants.find(({ id }) => id === personId);
    if (!going || !coming) return;
    const other = typed.players.find((player) => player.personId === personId);
    if (other) Object.assign(other, { name: going.name, personId: going.personId });
    Object.assign(going, { name: shownName(coming.name), personId });
  }

  function save(): void {
    const { players, side, fields } = $state.snapshot(typed);
    onsave(fromPaper(withNamesApart(players), { ...fields, side }), $state.snapshot(draft.began));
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
            bind:value={() => player.personId, (id = '') => seatAt(index, id)}
          >
            {#if !place.board.entrants.has(player.personId ?? '')}<option value={player.personId}>
                {player.name}
              </option>{/if}
            {#each entrants as { id, name } (id)}<option value={id}>
                {shownName(name)}
              </option>{/each}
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
    <p class={['hint', { unseen: !problem }]} role="status">{problem}</p>
    <div class="row actions">
      {#if oncancel}<button class="button" onclick={oncancel}>{t('common.cancel')}</button>{/if}
      <button class="button main" disabled={busy || !!problem} onclick={save}>
        {t('common.save')}
      </button>
    </div>
  </section>
</div>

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
