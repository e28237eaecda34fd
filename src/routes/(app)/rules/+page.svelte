<script lang="ts">
  import { onMount } from 'svelte';
  import { draft, optionsOfDraft } from '$lib/setup/draft.svelte';
  import { loadGame } from '$lib/storage/games';
  import { gameOnTable } from '$lib/play/session';
  import { gameName } from '$lib/messages/keys';
  import { unfinishedGame } from '$lib/storage/store';
  import { t } from '$lib/messages/index.svelte';
  import { RULE_SETS, rulesOf } from '$lib/machines/ruleSets';
  import type { Options } from '$lib/engine/options';
  import Page from '$lib/ui/Page.svelte';
  import Segments from '$lib/ui/Segments.svelte';
  import Book from './Book.svelte';

  /** All that the book is told of a game under way. */
  type InPlay = { readonly rules: string; readonly options: Options };

  let stored: InPlay | undefined = $state.raw();
  let chosen: string | undefined = $state();

  const inPlay: InPlay | undefined = $derived(gameOnTable()?.record ?? stored);
  const id = $derived(chosen ?? inPlay?.rules ?? draft.rules);
  const playing = $derived(inPlay?.rules === id ? inPlay : undefined);

  async function findGame(): Promise<void> {
    const summary = await unfinishedGame();
    const loaded = summary && (await loadGame(summary.id));
    if (loaded && 'record' in loaded)
      stored = { rules: loaded.record.rules, options: loaded.record.options };
  }

  // Without the store, the book still reads, and says that its house rules are the next game's.
  onMount(() => void findGame().catch(() => {}));
</script>

<Page title={t('home.rules')}>
  <Segments
    legend={t('setup.rules')}
    values={RULE_SETS.map((rules) => rules.id)}
    label={(each) => t(gameName(each))}
    bind:value={() => id, (now) => (chosen = now)}
  />
  <Book
    rules={rulesOf({ rules: id })}
    options={playing?.options ?? optionsOfDraft({ ...draft, rules: id })}
    inPlay={playing !== undefined}
  />
</Page>
