<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Dices from '@lucide/svelte/icons/dices';
  import { draft, numberEmptySeats } from '$lib/setup/draft.svelte';
  import { drawSeats, isTaken } from '$lib/setup/seating';
  import { fairDraw } from '$lib/platform/chance';
  import { asking } from '$lib/platform/question.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { namesMeant } from '$lib/club/spelling';
  import { isNamed, NAME_FIELD_LENGTH, tidyName, typedNameProblems } from '$lib/record/names';
  import type { Roster } from '$lib/record/people';
  import { MAX_LIST_LENGTH, readPasted } from '$lib/setup/paste';
  import { rulesOf } from '$lib/machines/ruleSets';
  import { tableFault } from '$lib/engine/legal';
  import Stepper from '$lib/ui/Stepper.svelte';
  import { faultText, nameProblemText } from '$lib/ui/words';
  import PasteDialog from './PasteDialog.svelte';

  /** A blank name is no error until the table has tried to deal. */
  let { tried, people }: { tried: boolean; people: Roster } = $props();

  let pasting: { pasted: string; from: number } | null = $state.raw(null);
  let swapping: number | null = $state(null);
  /** The seating that the lot gave, for as long as nobody changes it. */
  let drawn: string | null = $state(null);
  /** Names that a lower count has pushed out, to come back if it is raised again. */
  const spare: string[] = [];

  const rules = $derived(rulesOf(draft));
  const problems = $derived(typedNameProblems(draft.names));
  const meant = $derived(namesMeant(draft.names.map(tidyName), people));
  const blanks = $derived(problems.filter((problem) => problem?.kind === 'blank').length);
  const sizeFault = $derived(tableFault(rules, draft.names.length));
  const counts = $derived(
    Array.from(
      { length: rules.maxPlayers - rules.minPlayers + 1 },
      (_, index) => rules.minPlayers + index
    )
  );

  function resize(count: number): void {
    swapping = null;
    while (draft.names.length < count) draft.names.push(spare.pop() ?? '');
    while (draft.names.length > count) {
      const blank = draft.names.findLastIndex((name) => !isNamed(name));
      spare.push(...draft.names.splice(blank, 1).filter(isNamed));
    }
  }

  function swap(index: number): void {
    const { names } = draft;
    if (swapping !== null)
      [names[swapping], names[index]] = [names[index] ?? '', names[swapping] ?? ''];
    swapping = swapping === null ? index : null;
  }

  function drawLots(): void {
    swapping = null;
    drawSeats(fairDraw);
    drawn = draft.names.join();
  }

  /** Anything more than one name is shown first, as under Paste a list. */
  function pasteInto(from: number, event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= MAX_LIST_LENGTH && readPasted(pasted).length < 2) return;
    event.preventDefault();
    pasting = { pasted, from };
  }

  async function clear(): Promise<void> {
    const sure = await asking.ask({
      title: t('setup.clearTitle'),
      text: t('setup.clearText'),
      yes: t('setup.clear')
    });
    if (sure) draft.names = draft.names.map(() => '');
  }

  function onEnter(index: number, event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.isComposing)
      document.getElementById(`name-${index + 1}`)?.focus();
  }
</script>

<section class="panel stack">
  <div class="row">
    <h2>{t('setup.players')}</h2>
    <Stepper
      label={t('setup.players')}
      value={draft.names.length}
      min={rules.minPlayers}
      max={rules.maxPlayers}
      onchange={resize}
    >
      <select
        class="field"
        aria-label={t('setup.players')}
        value={draft.names.length}
        onchange={(event) => resize(Number(event.currentTarget.value))}
      >
        {#if sizeFault}<option disabled value={draft.names.length}>
            {draft.names.length}
          </option>{/if}
        {#each counts as count (count)}<option value={count}>{count}</option>{/each}
      </select>
    </Stepper>
    <button class="button" onclick={() => (pasting = { pasted: '', from: 0 })}>
      <ClipboardPaste size={20} />{t('setup.paste')}
    </button>
  </div>
  {#if sizeFault}<p class="warning" role="alert" tabindex="-1" data-fault>
      {faultText(sizeFault)}
    </p>{/if}

  <ol class={{ many: draft.names.length > 18 }}>
    {#each problems as found, index (index)}
      {const problem = $derived(tried || found?.kind !== 'blank' ? found : null)}
      {const seat = $derived(index + 1)}
      {const respelt = $derived(meant[index] !== tidyName(draft.names[index] ?? ''))}
      <li>
        <button
          class="button icon display"
          aria-label={t('setup.swap', { seat })}
          aria-pressed={swapping === index}
          onclick={() => swap(index)}
        >
          {seat}
        </button>
        <input
          id="name-{index}"
          class="field"
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          spellcheck="false"
          maxlength={NAME_FIELD_LENGTH}
          enterkeyhint="next"
          aria-label={t('common.seat', { seat })}
          aria-invalid={!!problem}
          aria-describedby={problem || respelt ? `problem-${index}` : undefined}
          bind:value={draft.names[index]}
          onpaste={(event) => pasteInto(index, event)}
          onkeydown={(event) => onEnter(index, event)}
        />
        {#if problem}
          <p class="warning" id="problem-{index}">{nameProblemText(problem)}</p>
        {:else if respelt}
          <p class="hint" id="problem-{index}">
            {t('setup.playsAs', { name: meant[index] ?? '' })}
          </p>
        {/if}
      </li>
    {/each}
  </ol>

  <div class="row end">
    <p class="hint" role="status">
      {#if swapping !== null}{t('setup.swapWith', { seat: swapping + 1 })}{:else}{t(
          drawn === draft.names.join() ? 'setup.seatsDrawn' : 'setup.swapHint'
        )}{/if}
    </p>
    {#if rules.judging && draft.names.some(isTaken)}<button class="button" onclick={drawLots}>
        <Dices size={20} />{t('setup.drawSeats')}
      </button>{/if}
    {#if blanks < draft.names.length}
      <button class="button" onclick={blanks > 0 ? numberEmptySeats : clear}>
        {t(blanks > 0 ? 'setup.number' : 'setup.clear')}
      </button>
    {/if}
  </div>
</section>

{#if pasting}<PasteDialog {...pasting} {people} onclose={() => (pasting = null)} />{/if}

<style>
  section {
    gap: 0.5rem;
    padding: 0.6rem 0.75rem;
  }
  h2 {
    flex: 1 0 auto;
  }
  ol {
    padding: 0;
    columns: 14rem 2;
    column-gap: 0.25rem;
    list-style: none;
  }
  .many {
    columns: 10rem 3;
  }
  li {
    display: grid;
    grid-template-columns: auto 1fr;
    padding-bottom: 0.2rem;
    break-inside: avoid;
  }
  li .button {
    color: var(--gold);
    font-size: 1.4rem;
  }
  li input {
    text-overflow: ellipsis;
  }
  li p {
    grid-column: 2;
  }
  .end {
    margin-top: auto;
  }
  .end p {
    flex: 1 1 12rem;
  }
</style>
