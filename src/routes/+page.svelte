<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { isIos } from '$lib/platform/browser';
  import { warmUp } from '$lib/play/warmUp';
  import { takeWelcome } from '$lib/play/welcome';

  import { unfinishedGame } from '$lib/storage/store';
  import { unsaved } from '$lib/storage/unsaved.svelte';
  import { requestResume } from '$lib/play/resumeRequest';
  import { t } from '$lib/messages/index.svelte';
  import { gameName } from '$lib/messages/keys';
  import type { Summary } from '$lib/record/summary';
  import Village from '$lib/ui/scenery/Village.svelte';
  import HomeFooter from './HomeFooter.svelte';

  const welcome = takeWelcome();
  let stored: Summary | undefined = $state.raw(welcome?.game);
  let store: 'unread' | 'read' | 'unreadable' = $state('unread');
  const game = $derived(unsaved.games.findLast(({ status }) => status === 'playing') ?? stored);

  function look(): void {
    unfinishedGame().then(
      (found) => ([stored, store] = [found, 'read']),
      () => (store = 'unreadable')
    );
  }

  $effect(() => {
    if (game) warmUp(game);
  });

  onMount(() => {
    look();
    if (!welcome?.tapped || !game) return;
    // The tap came before the app had loaded. iOS starts sound only inside a tap, so there the cover asks for another.
    requestResume(game.id, { isInTap: !isIos() });
    void goto(resolve('/play/'));
  });
</script>

<svelte:head>
  <title>{t('app.name')}</title>
  <meta name="description" content={t('app.description')} />
</svelte:head>

<Village />
<div class="home display" data-store={store}>
  <main>
    <h1>{t('home.title')} <small>{t('home.subtitle')}</small></h1>
    <div class="row centred">
      <!-- The link is always in the page, so that src/welcome.ts can show it. -->
      <a
        class="button main"
        href={resolve('/play/')}
        hidden={!game}
        data-resume
        onclick={() => game && requestResume(game.id)}
      >
        <span>
          {t('home.resume')}
          <small>
            {game
              ? t('home.unfinished', { rules: t(gameName(game.rules)), count: game.players.length })
              : ''}
          </small>
        </span>
      </a>
      <a class={['button', { main: !game }]} href={resolve('/setup/')}>{t('home.new')}</a>
    </div>
    {#if store === 'unreadable'}
      <p class="row centred" role="alert">
        {t('home.unreadable')} <button class="button" onclick={look}>{t('home.retry')}</button>
      </p>
    {/if}
    <nav class="row centred">
      <a class="button quiet" href={resolve('/history/')}>{t('home.history')}</a>
      <a class="button quiet" href={resolve('/standings/')}>{t('home.standings')}</a>
      <a class="button quiet" href={resolve('/tournaments/')}>{t('home.tournaments')}</a>
      <a class="button quiet" href={resolve('/rules/')}>{t('home.rules')}</a>
      <a class="button quiet" href={resolve('/chart/')}>{t('home.chart')}</a>
      <a class="button quiet" href={resolve('/settings/')}>{t('home.settings')}</a>
    </nav>
  </main>
  <HomeFooter betweenGames={store === 'read' && !game} />
</div>

<style>
  /* The first screen uses only the display typeface, so it fetches a single font file. */
  .home {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    min-height: 100dvh;
    font-size: 1.25rem;
  }
  main {
    display: grid;
    gap: 1rem;
    padding: 6dvh 1rem 1rem;
    text-align: center;
  }
  h1 {
    margin-bottom: 1.5dvh;
    font-size: clamp(3.5rem, 17vmin, 9rem);
    letter-spacing: 0.06em;
    line-height: 0.95;
    text-transform: uppercase;
  }
  h1 small {
    display: block;
    margin-top: 0.3em;
    padding-left: 0.5em;
    color: var(--gold);
    font-size: 0.2em;
    letter-spacing: 0.5em;
  }
  main > div > .button {
    width: min(19rem, 100%);
    min-height: 4.5rem;
    font-size: 1.9rem;
    font-weight: 700;
    line-height: 1;
  }
  .button[hidden] {
    display: none;
  }
  .button small {
    display: block;
    font-size: 1.05rem;
  }
  nav {
    font-size: 1.35rem;
  }
  @media (width < 40rem) {
    nav .button {
      padding-inline: 0.4rem;
    }
  }
</style>
