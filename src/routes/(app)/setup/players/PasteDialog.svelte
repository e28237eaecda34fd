<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { namesMeant } from '$lib/club/spelling';
  import { t } from '$lib/messages/index.svelte';
  import { nameKey, shownName, typedNameProblems } from '$lib/record/names';
  import type { Roster } from '$lib/club/people/people';
  import { MAX_LIST_LENGTH, namesApart, readPasted } from '$lib/setup/paste';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import { nameProblemText } from '$lib/messages/text/words';
  import '$lib/ui/controls/nameGrid.css';

  interface Props {
    pasted: string;
    people: Roster;
    /** Those who are playing already, and how many there may be in all. */
    playing: readonly string[];
    most: number;
    onadd(names: string[]): void;
    /** Passed where the list may replace the current players. */
    onreplace?(names: string[]): void;
    onclose(): void;
  }
  let { pasted, people, playing, most, onadd, onreplace, onclose }: Props = $props();

  let text = $state(untrack(() => pasted.slice(0, MAX_LIST_LENGTH + 1)));
  let reading = $state(0);
  /** The entries that a tap has left out, or put back. */
  const turned = new SvelteSet<number>();

  const readings = $derived(text.length > MAX_LIST_LENGTH ? [] : readPasted(text));
  const found = $derived(readings[reading]?.entries ?? []);
  // A list that is far too long is not drawn. One that is a little too long can be shortened by taps.
  const entries = $derived(found.length > most * 3 ? [] : found);
  const chosen = $derived(entries.filter(({ kept }, index) => kept !== turned.has(index)));
  const apart = $derived(namesApart(chosen));
  const names = $derived(namesMeant(apart, people));
  const problems = $derived(typedNameProblems(names));
  const playingKeys = $derived(new Set(namesMeant(playing, people).map(nameKey)));
  const newcomers = $derived(names.filter((name) => !playingKeys.has(nameKey(name))));

  const mayAdd = $derived(newcomers.length > 0 && playing.length + newcomers.length <= most);
  const trouble = $derived.by(() => {
    if (text.length > MAX_LIST_LENGTH || entries !== found) return t('setup.pasteTooLong');
    const players = onreplace ? names.length : playing.length + newcomers.length;
    if (players > most) return t('setup.tooMany', { names: players, max: most });
    const wrong = problems.findIndex(Boolean);
    const problem = problems[wrong];
    return problem ? `${shownName(names[wrong] ?? '')}: ${nameProblemText(problem)}` : '';
  });

  /** Says why a player is not added, or not under the name that the list has. */
  function noteOn(place: number): string {
    const [entry, name] = [chosen[place], names[place]];
    if (!entry || !name) return '';
    if (playingKeys.has(nameKey(name))) return t('setup.pastePlaying');
    const written = entry.inFull ?? entry.name;
    if (apart[place] !== entry.name && apart[place] !== written) return t('setup.pasteNamesake');
    return nameKey(name) === nameKey(written) ? '' : shownName(written);
  }
</script>

<Dialog title={t('setup.paste')} {onclose}>
  <label class="stack">
    <span class="hint">{t(entries.length > 0 ? 'setup.pasteCheck' : 'setup.pasteHint')}</span>
    <!-- svelte-ignore a11y_autofocus (it is the dialog's one field) -->
    <textarea
      class="field"
      rows={entries.length > 0 ? 3 : 7}
      dir="auto"
      spellcheck="false"
      maxlength={MAX_LIST_LENGTH + 1}
      autofocus={!pasted}
      bind:value={text}
      oninput={() => ((reading = 0), turned.clear())}></textarea>
  </label>
  {#if readings.length > 1}
    <label>
      <span class="eyebrow">{t('setup.pasteColumn')}</span>
      <select class="field" bind:value={reading} onchange={() => turned.clear()}>
        {#each readings as { columns }, index (index)}
          <option value={index}>
            {columns.map(shownName).join(' + ') || t('setup.pasteEveryCell')}
          </option>
        {/each}
      </select>
    </label>
  {/if}
  <ul class="name-grid">
    {#each entries as entry, index (index)}
      {const place = $derived(chosen.indexOf(entry))}
      <li>
        <button
          class="button"
          role="checkbox"
          aria-checked={place >= 0}
          onclick={() => turned.delete(index) || turned.add(index)}
        >
          {#if place >= 0}<Check size={18} />{:else}<Plus size={18} />{/if}
          <span>
            <bdi>{shownName(names[place] ?? entry.name)}</bdi>
            {#if noteOn(place)}<bdi class="hint">{noteOn(place)}</bdi>{/if}
          </span>
        </button>
      </li>
    {/each}
  </ul>
  <div class="row actions">
    {#if trouble}<p class="warning" role="alert">{trouble}</p>
    {:else if chosen.length < entries.length}
      <p class="hint">{t('setup.pasteLeftOut', { lines: entries.length - chosen.length })}</p>
    {/if}
    {#if !onreplace || playing.length > 0}
      <button
        class={['button', { main: !onreplace }]}
        disabled={!!trouble || !mayAdd}
        onclick={() => onadd(newcomers)}
      >
        {t('setup.addPasted', { count: newcomers.length })}
      </button>
    {/if}
    {#if onreplace}
      <button
        class="button main"
        disabled={!!trouble || names.length === 0}
        onclick={() => onreplace(names)}
      >
        {playing.length > 0
          ? t('setup.replacePasted', { seats: names.length })
          : t('setup.usePasted', { count: names.length })}
      </button>
    {/if}
  </div>
</Dialog>

<style>
  li .hint {
    display: block;
    font-size: 0.8rem;
  }
  [aria-checked='false'] span {
    text-decoration: line-through;
  }
  /* The buttons stay in reach however long the list is. */
  .actions {
    position: sticky;
    bottom: -1.25rem;
    margin-block: -0.75rem -1.25rem;
    padding-block: 0.75rem 1.25rem;
    background: var(--panel);
  }
  .actions p {
    flex-basis: 100%;
  }
  .actions button {
    flex: 1 1 auto;
    min-height: 3.5rem;
  }
</style>
