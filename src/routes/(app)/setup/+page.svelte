<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { afterNavigate, beforeNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { newcomersOf } from '$lib/club/newcomers';
  import { rosterOrEmpty } from '$lib/club/roster';
  import { inOurLanguage } from '$lib/club/spelling';
  import { dealFault } from '$lib/engine/legal';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { gameName } from '$lib/messages/keys';
  import { dateAndTime } from '$lib/messages/phrases';
  import { install } from '$lib/platform/install.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { isNamed } from '$lib/record/names';
  import type { Roster } from '$lib/club/people/people';
  import type { Summary } from '$lib/record/summary';
  import { cancelChange, gameBeingChanged, isStillUnbegun } from '$lib/setup/changePlayers';
  import { rolesNeedingHost, sharedNames } from '$lib/setup/deck';
  import {
    deckOfDraft,
    draft,
    keepDraft,
    mayUseRealCards,
    numbered
  } from '$lib/setup/draft.svelte';
  import { fitGame } from '$lib/setup/gameChoice';
  import { dealGame, gameUnderWay } from '$lib/setup/newGame';
  import Page from '$lib/ui/pages/Page.svelte';
  import Balance from './deck/Balance.svelte';
  import Deck from './deck/Deck.svelte';
  import GameCards from './GameCards.svelte';
  import GameChoices from './GameChoices.svelte';
  import HouseRules from './deck/HouseRules.svelte';
  import Players from './players/Players.svelte';
  import Tools from './Tools.svelte';

  const phone = new MediaQuery('(max-width: 39.99rem)');

  let changing = $state(gameBeingChanged());
  let players: ReturnType<typeof Players> | undefined = $state();
  let tried = $state(false);
  let dealing = $state(false);
  let people: Roster = $state.raw([]);
  let underWay: Summary | undefined;

  const unnamed = $derived(!draft.names.every(isNamed));
  const realCards = $derived(mayUseRealCards(draft) && draft.deal === 'cards');

  $effect.pre(() => {
    // A favourite may bring another game to the same players.
    void [draft.names.length, draft.rules];
    untrack(fitGame);
  });
  $effect(keepDraft);

  afterNavigate(async ({ from }) => {
    // Coming from the first screen means a new game, so a change of players that was left unfinished is dropped.
    if (changing && (from?.route.id === '/' || !(await isStillUnbegun(changing)))) {
      cancelChange();
      changing = undefined;
    }
    draft.names = draft.names.map(inOurLanguage);
    // People first added by the deal being changed are left out, so that their names can still be respelt.
    const newcomers = newcomersOf(changing);
    void rosterOrEmpty().then((all) => (people = all.filter(({ id }) => !newcomers.includes(id))));
    // This is read ahead, because the deal must start inside its tap.
    void gameUnderWay().then((game) => (underWay = game?.id === changing ? undefined : game));
  });

  beforeNavigate(({ to }) => {
    if (to?.route.id === '/' || to?.route.id?.includes('/play/')) cancelChange();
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
    const shown = draft.rules;
    if (!players?.ready()) return;
    fitGame();
    // A name that was still in the field may bring another game, which the table must see first.
    if (draft.rules !== shown) return;
    tried = true;
    if (
      rolesNeedingHost(draft).length > 0 ||
      sharedNames(draft).length > 0 ||
      dealFault(rulesOf(draft), deckOfDraft(draft), draft.names.length)
    ) {
      await tick();
      return document.querySelector<HTMLElement>('[data-fault]')?.focus();
    }
    if (underWay && !(await mayLeave(underWay))) return;
    dealing = true;
    draft.names = numbered(draft.names);
    await dealGame($state.snapshot(draft));
    await goto(resolve('/play/'), { replaceState: true });
  }
</script>

<Page title={t(changing ? 'setup.change' : 'setup.title')} back={changing ? '/play/' : '/'} wide>
  {#snippet tools()}<Tools seatTyped={() => players?.seatTyped()} />{/snippet}
  <div class="columns">
    <Players {people} bind:this={players} />
    <div class="choices">
      <div class="games"><GameCards {tried} /></div>
      <div class="details">
        <GameChoices />
        <Deck />
        <HouseRules />
        {#if phone.current}<div class="row"><Balance /></div>
          {@render smallPrint()}{/if}
      </div>
    </div>
  </div>
  <footer class="row spread">
    {#if !phone.current}{@render smallPrint()}<Balance />{/if}
    <button class="button main" disabled={dealing} onclick={deal}>
      {t(unnamed ? 'setup.startNumbered' : realCards ? 'setup.startCards' : 'setup.start')}
    </button>
  </footer>
</Page>

{#snippet smallPrint()}
  <p class="hint">
    {t(changing ? 'setup.changeText' : 'setup.privacy')}
    {install.way === 'apple' ? t('setup.installFirst') : ''}
  </p>
{/snippet}

<style>
  /* This part scrolls while the footer stays, so that Deal is always in sight and covers nothing. */
  .columns {
    --room: clamp(30rem, 51vh, 44rem);
    /* Text that only a screen reader gets is placed absolutely, and would otherwise lengthen the page. */
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 16rem;
    overflow: hidden auto;
  }
  .choices {
    display: contents;
  }
  .games {
    padding-block: 0.4rem;
  }
  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  footer p {
    flex: 1 1 8rem;
  }
  .main {
    flex: 1 1 17rem;
    max-width: 25rem;
  }
  /* The game cards stick just above Deal, however many seats there are. */
  @media (width < 62rem) and (height >= 38rem) {
    .columns {
      scroll-padding-bottom: 8rem;
    }
    .games {
      position: sticky;
      bottom: 0;
      z-index: 3;
      border-radius: 1rem;
      background: var(--ink);
    }
  }
  /* With no room to spare, the page is one column that ends in Deal. */
  @media (width < 62rem) and (height < 38rem) {
    .columns {
      flex: 1 0 auto;
    }
  }
  @media (width < 40rem) {
    .columns {
      --room: 17rem;
    }
    .main {
      max-width: none;
    }
  }
  /* On a phone a large table scrolls by itself, so that no seat lies half under the games. */
  @media (width < 40rem) and (height >= 38rem) {
    .columns > :global(section) {
      flex: none;
      max-height: calc(100dvh - 24rem);
      overflow: hidden auto;
    }
  }
  /* The deck goes beside the seats and the games. */
  @media (width >= 45rem) and (width < 62rem) {
    .details {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }
    .details > :global(section:nth-of-type(2)) {
      grid-area: 1 / 2 / 3;
    }
  }
  @media (width >= 62rem) {
    .columns {
      --room: max(100%, 30rem);
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 25rem;
      gap: 0.75rem;
    }
    .columns > :global(section),
    .choices {
      position: relative;
      display: block;
      overflow: hidden auto;
    }
    .choices {
      scroll-padding-bottom: 8rem;
    }
    /* The house rules stick just above Deal, however large the deck is. */
    .details > :global([data-house-rules]) {
      position: sticky;
      bottom: 0;
      max-height: 8rem;
      overflow: hidden;
      align-content: start;
      box-shadow: 0 0 0.75rem 0.25rem var(--ink);
    }
    .games {
      padding-top: 0;
    }
  }
</style>
