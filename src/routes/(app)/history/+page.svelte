<script lang="ts">
  import { resolve } from '$app/paths';
  import { Club } from '$lib/live/club.svelte';
  import { t } from '$lib/messages/index.svelte';
  import type { Summary } from '$lib/record/summary';
  import ClubState from '$lib/ui/ClubState.svelte';
  import Page from '$lib/ui/Page.svelte';
  import SpanChoice from '$lib/ui/SpanChoice.svelte';
  import PastGame from './PastGame.svelte';

  const PAGE = 30;

  const club = new Club();
  let shown = $state(PAGE);
  /** Games deleted here keep their place in the list, with Undo, even when it is read again. */
  let deleted: readonly Summary[] = $state.raw([]);

  const games = $derived.by(() => {
    const gone = deleted.filter(({ id }) => !club.games.some((game) => game.id === id));
    return [...club.games.slice(0, shown), ...gone].sort(
      (a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt)
    );
  });

  function keep(game: Summary): void {
    deleted = [...deleted.filter(({ id }) => id !== game.id), game];
  }
</script>

<Page title={t('home.history')} back="/">
  {#snippet tools()}
    <a class="button" href={resolve('/standings/')}>{t('standings.title')}</a>
  {/snippet}
  <ClubState {club} unreadable={t('home.unreadable')}>
    <div class="row spread">
      <SpanChoice {club} />
      <p class="hint" role="status">{t('standings.count', { count: club.games.length })}</p>
    </div>
    {#each games as game (game.id)}
      <PastGame {game} ondelete={() => keep(game)} onchange={club.read} />
    {:else}
      <p class="panel">{t(club.span === 'tonight' ? 'history.emptyTonight' : 'history.empty')}</p>
    {/each}
    {#if club.games.length > shown}
      <button class="button" onclick={() => (shown += PAGE)}>{t('evening.more')}</button>
    {/if}
  </ClubState>
</Page>
