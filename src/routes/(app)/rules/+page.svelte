<script lang="ts">
  import { onMount } from 'svelte';
  import { draft, optionsOfDraft } from '$lib/setup/draft.svelte';
  import { loadGame } from '$lib/storage/games';
  import { session } from '$lib/play/session.svelte';
  import { unfinishedGame } from '$lib/storage/store';
  import { t } from '$lib/messages/index.svelte';
  import { RULE_SETS } from '$lib/rules';
  import type { Options, RulesId } from '$lib/rules/game';
  import Page from '$lib/ui/Page.svelte';
  import Segments from '$lib/ui/Segments.svelte';
  import Book from './Book.svelte';

  /** All that the book is told of a game under way. */
  type InPlay = { readonly rules: RulesId; readonly options: Options };

  let stored: InPlay | undefined = $state.raw();
  let chosen: RulesId | undefined = $state();

  const inPlay: InPlay | undefined = $derived(session.game?.table ?? stored);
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
    values={Object.values(RULE_SETS).map((rules) => rules.id)}
    label={(each) => t(`rules.${each}`)}
    bind:value={() => id, (now) => (chosen = now)}
  />
  <Book
    rules={RULE_SETS[id]}
    options={playing?.options ?? optionsOfDraft({ ...draft, rules: id })}
    inPlay={playing !== undefined}
  />
</Page>
