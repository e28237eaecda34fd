<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { afterNavigate, beforeNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { newcomersOf } from '$lib/club/newcomers';
  import { rosterOrEmpty } from '$lib/club/roster';
  import { inOurLanguage } from '$lib/club/spelling';
  import { dealFault, tableFault } from '$lib/engine/legal';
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
  import { rolesNeedingClosedEyes, rolesNeedingHost, sharedNames } from '$lib/setup/deck';
  import { deckOfDraft, draft, keepDraft, numbered } from '$lib/setup/draft.svelte';
  import { fitGame } from '$lib/setup/gameChoice';
  import { dealGame, gameUnderWay } from '$lib/setup/newGame';
  import Page from '$lib/ui/pages/Page.svelte';
  import { provideWorld } from '$lib/ui/scenery/world';
  import GameCards from './GameCards.svelte';
  import HostChoice from './HostChoice.svelte';
  import OptionsButton from './OptionsButton.svelte';
  import OptionsDialog from './OptionsDialog.svelte';
  import Players from './players/Players.svelte';

  let changing = $state(gameBeingChanged());
  let players: ReturnType<typeof Players> | undefined = $state();
  let tried = $state(false);
  let showsOptions = $state(false);
  let dealing = $state(false);
  let people: Roster = $state.raw([]);
  let underWay: Summary | undefined;

  const unnamed = $derived(!draft.names.every(isNamed));
  const realCards = $derived(!!rulesOf(draft).realCards && draft.deal === 'cards');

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

  /** The deck and the favourites depend on the players, so a name that is still being typed is seated first. */
  function openOptions(): void {
    showsOptions = !!players?.seatTyped();
  }

  async function deal(): Promise<void> {
    const shown = draft.rules;
    if (!players?.ready()) return;
    fitGame();
    // A name that was still in the field may bring another game, which the table must see first.
    if (draft.rules !== shown) return;
    tried = true;
    if (
      rolesNeedingHost(draft).length > 0 ||
      rolesNeedingClosedEyes(draft).length > 0 ||
      sharedNames(draft).length > 0 ||
      dealFault(rulesOf(draft), deckOfDraft(draft), draft.names.length)
    ) {
      // A wrong number of players is explained at the games, and a wrong deck among the options.
      showsOptions = !tableFault(rulesOf(draft), draft.names.length);
      await tick();
      return document.querySelector<HTMLElement>('[data-fault]')?.focus();
    }
    if (underWay && !(await mayLeave(underWay))) return;
    dealing = true;
    draft.names = numbered(draft.names);
    await dealGame($state.snapshot(draft));
    await goto(resolve('/play/'), { replaceState: true });
  }

  provideWorld(() => rulesOf(draft));
</script>

<Page title={t(changing ? 'setup.change' : 'setup.title')} back={changing ? '/play/' : '/'} wide>
  {#snippet tools()}
    {#if !changing}<p class="hint privacy">{t('setup.privacy')}</p>{/if}
  {/snippet}
  <div class="setup">
    <div class="players">
      {#if changing}<p class="hint">{t('setup.changeText')}</p>{/if}
      {#if install.way === 'apple' && !draft.names.some(isNamed)}
        <p class="hint">{t('setup.installFirst')}</p>
      {/if}
      <Players {people} bind:this={players} />
    </div>
    <div class="choices">
      <HostChoice />
      <GameCards {tried} />
      <footer>
        <OptionsButton onclick={openOptions} />
        <button class="button main" disabled={dealing} onclick={deal}>
          {t(unnamed ? 'setup.startNumbered' : realCards ? 'setup.startCards' : 'setup.start')}
        </button>
      </footer>
    </div>
  </div>
</Page>

{#if showsOptions}<OptionsDialog onclose={() => (showsOptions = false)} />{/if}

<style>
  .hint {
    font-size: 0.8rem;
    line-height: 1.2;
  }
  .privacy {
    max-width: 30vw;
    text-align: end;
  }
  .setup {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5rem;
  }
  /* Only the seats scroll. The host, the game and Deal are one block, so that Deal never shows without the others. */
  .players {
    --room: max(100%, 30rem);
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.4rem;
    min-height: 11rem;
    overflow: hidden auto;
  }
  .players > :global(section) {
    flex: 1 1 0;
    min-height: 0;
  }
  .choices {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }
  .choices :global(h2) {
    font-size: 1.5rem;
  }
  footer {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem;
    margin-top: auto;
  }
  @media (width < 40rem) {
    .players {
      --room: 16rem;
    }
  }
  /* With so little room no ring is drawn, as rows show the first names without scrolling. */
  @media (width < 40rem) and (height < 46rem), (height < 30rem) {
    .players {
      --room: 4rem;
    }
  }
  @media (width < 40rem), (height < 38rem) {
    .choices {
      gap: 0.25rem;
    }
    .choices :global(h2) {
      font-size: 1.25rem;
    }
    footer {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
    .main {
      padding-inline: 0.5rem;
    }
  }
  /* On a screen that lies on its side, the choices go beside the seats. */
  @media (width >= 62rem) and (orientation: landscape), (width >= 40rem) and (height < 38rem) {
    .setup {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 24rem;
      gap: 1rem;
    }
  }
  @media (width >= 62rem) and (orientation: landscape) and (height >= 46rem) {
    .choices {
      gap: 0.75rem;
    }
    footer {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
