<script lang="ts">
  import { tick } from 'svelte';
  import { beforeNavigate } from '$app/navigation';
  import { namesMeant } from '$lib/club/spelling';
  import { t } from '$lib/messages/index.svelte';
  import { fairDraw } from '$lib/platform/chance';
  import { windowStorage } from '$lib/platform/webStorage';
  import { isNamed, shownName, tidyName, typedNameProblems } from '$lib/record/names';
  import type { Roster } from '$lib/club/people/people';
  import { draft, keepDraft, MAX_SEATS, numbered } from '$lib/setup/draft.svelte';
  import * as seating from '$lib/setup/seating';
  import { nameProblemText } from '$lib/messages/text/words';
  import Chairs from './Chairs.svelte';
  import HeadCount from './HeadCount.svelte';
  import { LastChange } from './lastChange.svelte';
  import NameEntry from './NameEntry.svelte';
  import Room from './Room.svelte';
  import SeatDialog from './SeatDialog.svelte';
  import TableTools from './TableTools.svelte';

  let { people }: { people: Roster } = $props();

  const last = new LastChange();
  let entry: ReturnType<typeof NameEntry> | undefined = $state();
  const kept = windowStorage.get('typedName');
  let typed = $state(typeof kept === 'string' ? kept : '');
  /** The seat whose dialog is open. A seat that was just added is removed again if it gets no name. */
  let open: { index: number; added?: true } | null = $state.raw(null);
  let shuffles = $state(0);
  let seated = $state('');

  const players = $derived(namesMeant(numbered(draft.names).map(tidyName), people).map(shownName));
  const problems = $derived(
    typedNameProblems(draft.names).map((problem) =>
      problem && problem.kind !== 'blank' ? nameProblemText(problem) : undefined
    )
  );
  const playing = $derived(draft.names.filter(seating.isTaken));
  const named = $derived(playing.length);

  $effect(() => windowStorage.set('typedName', typed));

  // The roster and the printed cards need the typed name too. One that can't be seated waits in the field.
  beforeNavigate(({ to, willUnload }) => {
    if (willUnload || !/roster|print/.test(to?.route.id ?? '')) return;
    seatTyped();
    keepDraft();
  });

  /** Returns `false` if the user must look at the typed name first. */
  export const seatTyped = (): boolean => !!entry?.finish();

  function objection(name: string): string {
    if (named >= MAX_SEATS) return t('setup.tooMany', { names: named + 1, max: MAX_SEATS });
    const found = typedNameProblems([...draft.names, name]).at(-1);
    return found ? nameProblemText(found) : '';
  }

  function add(names: string[]): void {
    for (const name of names) {
      seating.seatAnother(name);
      seated = t('setup.moved', { name, seat: seating.seatOfPlayer(name) });
    }
  }

  /** Whether the names are ready to deal. If not, opens the first seat that has a problem. */
  export function ready(): boolean {
    if (!seatTyped()) return false;
    const index = problems.findIndex(Boolean);
    if (index >= 0) open = { index };
    return index < 0;
  }

  async function focusSeat(index: number): Promise<void> {
    open = null;
    await tick();
    const seat = Math.min(index + 1, draft.names.length);
    document.querySelector<HTMLElement>(`[data-chair="${seat}"]`)?.focus();
  }

  function reseat(how: (from: number, to: number) => void, from: number, to: number): void {
    last.make(t('setup.moved', { name: players[from] ?? '', seat: to + 1 }), () => how(from, to));
    void focusSeat(to);
  }

  function remove(index: number): void {
    last.make(t('setup.removed', { name: players[index] ?? '' }), () => seating.removeSeat(index));
    void focusSeat(index);
  }

  function insert(index: number): void {
    seating.insertSeat(index);
    open = { index, added: true };
  }

  function close(): void {
    if (!open) return;
    const { index, added } = open;
    if (added && !isNamed(draft.names[index] ?? '')) seating.removeSeat(index);
    void focusSeat(index);
  }

  function shuffle(): void {
    if (!seatTyped()) return;
    last.make(t('setup.seatsDrawn'), () => seating.drawSeats(fairDraw));
    shuffles++;
  }
</script>

<Room count={draft.names.length}>
  {#snippet controls()}
    <div class="row spread">
      <h2>{t('setup.who')}</h2>
      <HeadCount />
    </div>
    <NameEntry
      bind:this={entry}
      bind:typed
      label={t('setup.nextName')}
      {people}
      {playing}
      most={MAX_SEATS}
      {objection}
      onadd={add}
      onreplace={(names) => (draft.names = [...names])}
    />
    <TableTools onpaste={() => entry?.paste()} onshuffle={shuffle} />
    <p class="unseen" role="status">{seated}</p>
  {/snippet}
  {#snippet note()}
    {const spare = $derived(!last.says && named > 0 && named < draft.names.length)}
    <p class={spare ? 'unseen' : 'hint'} role="status">
      {last.says ?? t(named > 0 ? 'setup.seatHint' : 'setup.emptyHint')}
    </p>
    {#if last.says}
      <button class="button" onclick={last.undo}>{t('bar.undo')}</button>
    {:else if spare}
      <button class="button" onclick={seating.dropEmptySeats}>{t('setup.dropEmpty')}</button>
    {/if}
  {/snippet}
  {#snippet seats(plan)}
    <Chairs
      {plan}
      {players}
      {problems}
      {shuffles}
      onopen={(index) => (open = { index })}
      onmove={(from, to) => reseat(seating.moveSeat, from, to)}
      onremove={remove}
    />
  {/snippet}
</Room>

{#each open ? [open] : [] as opened (opened)}
  {const index = $derived(opened.index)}
  <SeatDialog
    {index}
    {players}
    problem={problems[index]}
    onmove={(to) => reseat(seating.moveSeat, index, to)}
    onswap={(other) => reseat(seating.swapSeats, index, other)}
    oninsert={insert}
    onremove={() => remove(index)}
    onclose={close}
  />
{/each}

<style>
  h2 {
    flex: 1 1 8rem;
    font-size: 1.8rem;
  }
  .row {
    gap: 0.2rem;
  }
  .button {
    padding-inline: 0.7rem;
    font-size: 0.9rem;
  }
  .hint {
    flex: 1 1 8rem;
    font-size: 0.85rem;
    line-height: 1.25;
  }
  @media (width < 40rem) {
    h2 {
      font-size: 1.5rem;
    }
  }
</style>
