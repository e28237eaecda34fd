<script lang="ts">
  import { untrack } from 'svelte';
  import { page } from '$app/state';
  import { Loader } from '$lib/club/loader.svelte';
  import { roster } from '$lib/club/roster';
  import { allTournaments, loadScoreboard } from '$lib/club/tournaments';
  import { t } from '$lib/messages/index.svelte';
  import { randomId } from '$lib/platform/chance';
  import { timestamp } from '$lib/platform/time';
  import { newTournament } from '$lib/tournament/changes';
  import { SCORED } from '$lib/tournament/tournament';
  import WhenLoaded from '$lib/ui/pages/WhenLoaded.svelte';
  import Page from '$lib/ui/pages/Page.svelte';
  import { tournamentAddress } from '../address';
  import PlanForm from './PlanForm.svelte';

  const { searchParams } = untrack(() => page.url);
  const id = searchParams.get('id');
  const fresh = SCORED[0] && newTournament(randomId(), SCORED[0], timestamp());

  const stored = new Loader(async () => {
    const tournament =
      id === null ? fresh : (await allTournaments()).tournaments.find((each) => each.id === id);
    return tournament && { board: await loadScoreboard(tournament), people: await roster.load() };
  });
  const stages = $derived(stored.value?.board.tournament.stages.length ?? 0);
  const stage = $derived(
    Math.max(0, Math.min(stages, Math.trunc(Number(searchParams.get('stage')) - 1) || 0))
  );
  const title = $derived(
    id === null ? 'tournament.new' : stage < stages ? 'plan.again' : 'plan.final'
  );
</script>

<Page title={t(title)} back={id === null ? '/tournaments/' : tournamentAddress(id)} wide>
  <WhenLoaded loader={stored} unreadable={t('home.unreadable')}>
    {#if stored.value}
      <PlanForm {...stored.value} {stage} isNew={id === null} reread={stored.read} />
    {:else}
      <p class="panel">{t('tournament.missing')}</p>
    {/if}
  </WhenLoaded>
</Page>
