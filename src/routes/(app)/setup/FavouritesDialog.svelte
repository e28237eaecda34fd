<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { onMount } from 'svelte';
  import { draft } from '$lib/setup/draft.svelte';
  import {
    favouriteOf,
    favourites,
    isCalled,
    useFavourite,
    type Favourite
  } from '$lib/setup/favourites';
  import { storedRoles } from '$lib/setup/keptRoles.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { gameName } from '$lib/messages/keys';
  import { t } from '$lib/messages/index.svelte';
  import { rosterOrEmpty } from '$lib/club/roster';
  import { NAME_FIELD_LENGTH, typedNameProblems } from '$lib/record/names';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import { nameProblemText } from '$lib/messages/text/words';

  let { onclose }: { onclose: () => void } = $props();

  let saved: readonly Favourite[] = $state.raw([]);
  let name = $state('');
  let trouble = $state('');
  const replaces = $derived(saved.some(isCalled(name)));

  onMount(() => {
    favourites.load().then(
      (loaded) => (saved = loaded),
      () => (trouble = t('favourites.unreadable'))
    );
  });

  async function change(how: (all: readonly Favourite[]) => readonly Favourite[]): Promise<void> {
    const changed = await favourites.change(how).catch(() => null);
    if (changed) saved = changed.items;
    trouble = changed ? '' : t('evening.notWritten');
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [problem] = typedNameProblems([name]);
    if (problem) return void (trouble = nameProblemText(problem));
    const mayReplace = replaces;
    const favourite = favouriteOf(name, $state.snapshot(draft), await rosterOrEmpty());
    const isNamesake = isCalled(favourite.name);
    // If another window has taken the name since the list was read, the button turns into Replace.
    await change((all) =>
      all.some(isNamesake) && !mayReplace
        ? all
        : [...all.filter((each) => !isNamesake(each)), favourite]
    );
    if (saved.includes(favourite)) name = '';
  }

  async function use(favourite: Favourite): Promise<void> {
    const close = onclose;
    const kept = await storedRoles.load().catch(() => []);
    useFavourite(favourite, await rosterOrEmpty(), kept);
    close();
  }

  async function remove({ name: text }: Favourite): Promise<void> {
    if (await asking.ask({ title: t('favourites.deleteTitle'), text, yes: t('history.delete') }))
      await change((all) => all.filter((each) => !isCalled(text)(each)));
  }
</script>

<Dialog title={t('favourites.title')} {onclose}>
  {#each saved as favourite (favourite)}
    {const { rules, names } = $derived(favourite.table)}
    <div class="saved">
      <button class="button use" onclick={() => use(favourite)}>
        <b dir="auto">{favourite.name}</b>
        <span class="hint">
          {t('home.unfinished', { rules: t(gameName(rules)), count: names.length })}
        </span>
      </button>
      <button
        class="button icon"
        aria-label={t('favourites.delete', { name: favourite.name })}
        onclick={() => remove(favourite)}
      >
        <Trash />
      </button>
    </div>
  {/each}
  <form class="row" onsubmit={save}>
    <label>
      <span class="eyebrow">{t('favourites.name')}</span>
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        maxlength={NAME_FIELD_LENGTH}
        bind:value={name}
      />
    </label>
    <button class="button">{t(replaces ? 'favourites.replace' : 'common.save')}</button>
  </form>
  {#if trouble || replaces}<p class="warning" role="alert">
      {trouble || t('favourites.replaces')}
    </p>{/if}
  <p class="hint">{t('favourites.hint')}</p>
</Dialog>

<style>
  .saved {
    display: flex;
    gap: 0.25rem;
    align-items: center;
  }
  .use {
    flex: 1;
    flex-wrap: wrap;
    gap: 0 1rem;
    justify-content: space-between;
    text-align: start;
    overflow-wrap: anywhere;
  }
  form {
    align-items: end;
  }
  label {
    flex: 1 1 12rem;
  }
</style>
