<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import { resolve } from '$app/paths';
  import { Club } from '$lib/club/club.svelte';
  import { t } from '$lib/messages/index.svelte';
  import type { Summary } from '$lib/record/summary';
  import WhenLoaded from '$lib/ui/pages/WhenLoaded.svelte';
  import Page from '$lib/ui/pages/Page.svelte';
  import SpanChoice from '$lib/ui/controls/SpanChoice.svelte';
  import type { Person } from '$lib/club/people/people';
  import PersonDialog from '../roster/PersonDialog.svelte';
  import PastGame from './PastGame.svelte';

  const PAGE = 30;
  const EMPTY = {
    all: 'history.empty',
    tonight: 'history.emptyTonight',
    dates: 'history.emptyDates'
  } as const;

  const club = new Club();
  let shown = $state(PAGE);
  let editing: Person | null = $state.raw(null);
  /** Games deleted here keep their place in the list, with Undo, whatever a later read finds. */
  const deleted = new SvelteMap<string, { game: Summary; undo(): Promise<void> }>();

  const games = $derived(
    [
      ...club.games.slice(0, shown).filter(({ id }) => !deleted.has(id)),
      ...[...deleted.values()].map(({ game }) => game)
    ].sort((a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt) || (a.id < b.id ? -1 : 1))
  );

  function keep(game: Summary, restore: () => Promise<void>): void {
    async function undo(): Promise<void> {
      await restore();
      await club.read();
      deleted.delete(game.id);
    }
    deleted.set(game.id, { game, undo });
    void club.read();
  }
</script>

<Page title={t('home.history')} back="/" scenery>
  {#snippet tools()}
    <a class="button" href={resolve('/standings/')}>{t('standings.title')}</a>
  {/snippet}
  <WhenLoaded loader={club} unreadable={t('home.unreadable')}>
    <div class="row spread">
      <SpanChoice {club} />
      <p class="hint" role="status">{t('standings.count', { count: club.games.length })}</p>
    </div>
    {#each games as game (game.id)}
      <PastGame
        {game}
        seated={club.seatedAt(game)}
        onedit={(person) => (editing = person)}
        undo={deleted.get(game.id)?.undo}
        ondelete={(undo) => keep(game, undo)}
      />
    {:else}
      <p class="panel">{t(EMPTY[club.span])}</p>
    {/each}
    {#if club.games.length > shown}
      <button class="button" onclick={() => (shown += PAGE)}>{t('evening.more')}</button>
    {/if}
  </WhenLoaded>
</Page>

{#if editing}<PersonDialog person={editing} {club} onclose={() => (editing = null)} />{/if}
