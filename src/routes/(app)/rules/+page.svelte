<script lang="ts">
  import { onMount } from 'svelte';
  import { deckOfDraft, draft, forGame, optionsOfDraft } from '$lib/setup/draft.svelte';
  import { everyRole, rulesAsDealt } from '$lib/setup/deck';
  import { KeptRoles } from '$lib/setup/keptRoles.svelte';
  import { loadGame } from '$lib/storage/games';
  import { gameOnTable } from '$lib/play/session';
  import { gameName } from '$lib/messages/keys';
  import { unfinishedGame } from '$lib/storage/store';
  import { t } from '$lib/messages/index.svelte';
  import { RULE_SETS, rulesOf } from '$lib/machines/game/ruleSets';
  import { setupOf, type GameRecord } from '$lib/record/record';
  import type { Deck } from '$lib/engine/deck';

  import Page from '$lib/ui/pages/Page.svelte';
  import Segments from '$lib/ui/controls/Segments.svelte';
  import { dealableDeck } from '$lib/views/book';
  import { publicDeck } from '$lib/views/table';
  import Book from '$lib/ui/book/Book.svelte';
  import { provideWorld } from '$lib/ui/scenery/world';

  /** The rule book gets only these public facts of a game under way. */
  type InPlay = Pick<GameRecord, 'rules' | 'options' | 'customRoles'> & { readonly deck: Deck };

  const inPlayOf = (record: GameRecord): InPlay => ({
    rules: record.rules,
    options: record.options,
    customRoles: record.customRoles,
    deck: publicDeck(setupOf(record))
  });

  let stored: InPlay | undefined = $state.raw();
  const kept = new KeptRoles();
  let chosen: string | undefined = $state();

  const inPlay: InPlay | undefined = $derived.by(() => {
    const live = gameOnTable();
    return live ? inPlayOf(live.record) : stored;
  });
  const id = $derived(chosen ?? inPlay?.rules ?? draft.rules);
  const playing = $derived(inPlay?.rules === id ? inPlay : undefined);
  const next = $derived(forGame(draft, id));
  const rules = $derived(playing ? rulesOf(playing) : rulesAsDealt(next));

  async function findGame(): Promise<void> {
    const summary = await unfinishedGame();
    const loaded = summary && (await loadGame(summary.id));
    if (loaded && 'record' in loaded) stored = inPlayOf(loaded.record);
  }

  // Without the store, the book still reads, and says that its house rules are the next game's.
  onMount(() => void Promise.allSettled([findGame(), kept.load()]));

  provideWorld(() => rules);
</script>

<Page title={t('home.rules')}>
  <Segments
    legend={t('setup.rules')}
    values={RULE_SETS.map((each) => each.id)}
    label={(each) => t(gameName(each))}
    bind:value={() => id, (now) => (chosen = now)}
  />
  <Book
    {rules}
    roles={everyRole(rules, kept.all)}
    options={playing?.options ?? optionsOfDraft(next)}
    deck={playing?.deck ?? dealableDeck(rules, deckOfDraft(next), next.names.length)}
    inPlay={playing !== undefined}
  />
</Page>
