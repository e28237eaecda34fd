<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import {
    deckOfDraft,
    draft,
    keepDraft,
    mayUseRealCards,
    numberEmptySeats
  } from '$lib/setup/draft.svelte';
  import { rolesNeedingHost } from '$lib/setup/deck';
  import { dealGame, gameUnderWay } from '$lib/setup/newGame';
  import { rosterOrNobody } from '$lib/club/roster';
  import { inOurLanguage } from '$lib/club/spelling';
  import { gameName } from '$lib/messages/keys';
  import { dateAndTime } from '$lib/messages/phrases';
  import { asking } from '$lib/platform/question.svelte';
  import type { Roster } from '$lib/record/people';
  import type { Summary } from '$lib/record/summary';
  import { t } from '$lib/messages/index.svelte';
  import { install } from '$lib/platform/install.svelte';
  import { isNamed, typedNameProblems } from '$lib/record/names';
  import { rulesOf } from '$lib/machines/ruleSets';
  import { dealFault } from '$lib/engine/legal';
  import Page from '$lib/ui/Page.svelte';
  import Balance from './Balance.svelte';
  import Deck from './Deck.svelte';
  import GameChoices from './GameChoices.svelte';
  import HouseRules from './HouseRules.svelte';
  import Names from './Names.svelte';
  import Tools from './Tools.svelte';

  let tried = $state(false);
  let dealing = $state(false);

  let people: Roster = $state.raw([]);
  let underWay: Summary | undefined;

  const unnamed = $derived(!draft.names.some(isNamed));
  const realCards = $derived(mayUseRealCards(draft) && draft.deal === 'cards');

  $effect(keepDraft);

  onMount(() => {
    draft.names = draft.names.map(inOurLanguage);
    void rosterOrNobody().then((loaded) => (people = loaded));
    // Read ahead, since the deal must start inside its tap.
    void gameUnderWay().then((game) => (underWay = game));
  });

  const mayLeave = ({ rules, players, startedAt }: Summary): Promise<boolean> =>
    asking.ask({
      title: t('setup.underWayTitle'),
      text: t('setup.underWayText', {
        game: t('home.unfinished', { rules: t(gameName(rules)), count: players.length }),
        started: dateAndTime(startedAt)
      }),
      yes: t('setup.dealAnyway')
    });

  async function deal(): Promise<void> {
    if (unnamed) numberEmptySeats();
    tried = true;
    if (
      rolesNeedingHost(draft).length > 0 ||
      typedNameProblems(draft.names).some(Boolean) ||
      dealFault(rulesOf(draft), deckOfDraft(draft), draft.names.length)
    ) {
      await tick();
      return document.querySelector<HTMLElement>('[aria-invalid="true"], [data-fault]')?.focus();
    }
    if (underWay && !(await mayLeave(underWay))) return;
    dealing = true;
    await dealGame($state.snapshot(draft));
    await goto(resolve('/play/'), { replaceState: true });
  }
</script>

<Page title={t('setup.title')} back="/" wide>
  {#snippet tools()}<Tools />{/snippet}
  <div class="columns">
    <Names {tried} {people} />
    <div class="choices">
      <GameChoices />
      <Deck />
      <HouseRules />
    </div>
  </div>
  <footer class="row spread">
    <p class="hint">
      {t('setup.privacy')}
      {install.way === 'apple' ? t('setup.installFirst') : ''}
    </p>
    <Balance />
    <button class="button main" disabled={dealing} onclick={deal}>
      {t(unnamed ? 'setup.startNumbered' : realCards ? 'setup.startCards' : 'setup.start')}
    </button>
  </footer>
</Page>

<style>
  .columns,
  .choices {
    display: grid;
    gap: 0.6rem;
  }
  /* Where it must, this scrolls and the footer stays, so that Deal is always in sight and covers nothing. */
  .columns {
    flex: 1 1 0;
    grid-template: 1fr auto / minmax(0, 1fr);
    min-height: 16rem;
    overflow-y: auto;
  }
  .choices {
    grid-template-columns: minmax(0, 1fr);
  }
  /* The deck stands beside the other two. */
  @media (width >= 45rem) and (width < 62rem) {
    .choices {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }
    .choices > :global(section:nth-of-type(2)) {
      grid-area: 1 / 2 / 3;
    }
  }
  footer p {
    flex: 1 1 8rem;
  }
  .main {
    flex: 1 1 17rem;
    max-width: 26rem;
  }
  @media (width >= 62rem) {
    .columns {
      grid-template: none / minmax(0, 1fr) 29rem;
    }
    .choices {
      grid-template-rows: auto minmax(14rem, 1fr) auto;
      min-height: 0;
    }
    /* A large deck scrolls by itself, so that the names and the house rules stay in sight. */
    .choices > :global(section:nth-of-type(2)) {
      overflow-y: auto;
    }
  }
  @media (width < 40rem) {
    footer > :global(*:not(dialog, .unseen)) {
      flex-basis: 100%;
      max-width: none;
    }
  }
</style>
