<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { namesMeant } from '$lib/club/spelling';
  import { t } from '$lib/messages/index.svelte';
  import { NAME_FIELD_LENGTH, nameKey, shownName } from '$lib/record/names';
  import type { Roster } from '$lib/record/people';
  import { draft, MAX_SEATS } from '$lib/setup/draft.svelte';
  import { MAX_LIST_LENGTH, readPasted } from '$lib/setup/paste';
  import { isTaken, seatAnother } from '$lib/setup/seating';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    /** What was pasted into the name's field. */
    pasted: string;

    people: Roster;
    onclose(): void;
  }
  let { pasted, people, onclose }: Props = $props();

  let text = $state(untrack(() => pasted.slice(0, MAX_LIST_LENGTH + 1)));
  /** The entries that a tap has left out, or brought back. */
  const turned = new SvelteSet<number>();

  const found = $derived(text.length > MAX_LIST_LENGTH ? [] : readPasted(text));
  const trouble = $derived.by(() => {
    if (text.length > MAX_LIST_LENGTH) return t('setup.pasteTooLong');
    const names = found.filter(({ kept }) => kept).length;
    return names > MAX_SEATS ? t('setup.tooMany', { names }) : '';
  });
  const entries = $derived(trouble ? [] : found);
  const chosen = $derived(
    entries.flatMap(({ name, kept }, index) => (kept !== turned.has(index) ? { name, index } : []))
  );
  const names = $derived(
    namesMeant(
      chosen.map(({ name }) => name.slice(0, NAME_FIELD_LENGTH)),
      people
    )
  );
  const seated = $derived(new Set(namesMeant(draft.names.filter(isTaken), people).map(nameKey)));
  const newcomers = $derived(names.filter((name) => !seated.has(nameKey(name))));

  function replace(): void {
    draft.names = [...names];
    onclose();
  }

  function add(): void {
    for (const name of newcomers) seatAnother(name);
    onclose();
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
      oninput={() => turned.clear()}></textarea>
  </label>
  {#if trouble}<p class="warning" role="alert">{trouble}</p>{/if}
  <ul>
    {#each entries as entry, index (index)}
      {const place = $derived(chosen.findIndex((each) => each.index === index))}
      {const name = $derived(names[place] ?? entry.name)}
      <li>
        <button
          class="button"
          role="checkbox"
          aria-checked={place >= 0}
          onclick={() => turned.delete(index) || turned.add(index)}
        >
          {#if place >= 0}<Check size={18} />{:else}<Plus size={18} />{/if}
          <span>
            <bdi>{shownName(name)}</bdi>
            {#if nameKey(name) !== nameKey(entry.name)}
              <bdi class="hint">({shownName(entry.name)})</bdi>
            {/if}
          </span>
        </button>
      </li>
    {/each}
  </ul>
  <div class="row actions">
    {#if seated.size > 0}
      <button class="button" disabled={newcomers.length === 0} onclick={add}>
        {t('setup.addPasted', { added: newcomers.length })}
      </button>
    {/if}
    <button class="button main" disabled={names.length === 0} onclick={replace}>
      {seated.size > 0
        ? t('setup.replacePasted', { seats: names.length })
        : t('setup.usePasted', { count: names.length })}
    </button>
  </div>
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 100%), 1fr));
    gap: 0.3rem;
    padding: 0;
    list-style: none;
  }
  li button {
    gap: 0.4rem;
    justify-content: start;
    width: 100%;
    height: 100%;
    padding-inline: 0.5rem;
    font-size: 0.95rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
  li :global(svg) {
    color: var(--gold);
  }
  [aria-checked='false'] {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }
  [aria-checked='false'] span {
    text-decoration: line-through;
  }
  /* In reach however long the list is. */
  .actions {
    position: sticky;
    bottom: -1.25rem;
    margin-block: -0.75rem -1.25rem;
    padding-block: 0.75rem 1.25rem;
    background: var(--panel);
  }
  .actions button {
    flex: 1 1 auto;
    min-height: 3.5rem;
  }
</style>
