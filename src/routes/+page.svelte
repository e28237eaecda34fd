<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { isIos } from '$lib/platform/browser';
  import { warmUp } from '$lib/play/warmUp';
  import { takeWelcome } from '$lib/play/welcome';

  import { hasGames, unfinishedGame } from '$lib/storage/store';
  import { unsaved } from '$lib/storage/unsaved.svelte';
  import { requestResume } from '$lib/play/resumeRequest';
  import { t } from '$lib/messages/index.svelte';
  import { gameName } from '$lib/messages/keys';
  import type { Summary } from '$lib/record/summary';
  import Village from '$lib/ui/scenery/Village.svelte';
  import HomeFooter from './HomeFooter.svelte';

  const PAGES = ['rules', 'settings', 'history', 'standings', 'tournaments'] as const;

  const welcome = takeWelcome();
  let stored: Summary | undefined = $state.raw(welcome?.game);
  let store: 'unread' | 'read' | 'unreadable' = $state('unread');
  let played = $state(false);
  const game = $derived(unsaved.games.findLast(({ status }) => status === 'playing') ?? stored);

  function look(): void {
    Promise.all([unfinishedGame(), hasGames()]).then(
      (found) => ([stored, played, store] = [...found, 'read']),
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
    <p class="about">{t('app.description')}</p>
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
    <nav class={['row centred', { played }]}>
      {#each PAGES as page (page)}
        <a class="button quiet {page}" href={resolve(`/${page}/`)}>{t(`home.${page}`)}</a>
      {/each}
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
  .about {
    font-size: clamp(1.3rem, 3.2vmin, 1.7rem);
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
    row-gap: 0;
    font-size: 1.5rem;
  }
  /* The links after Settings are about past games, and stay small until there is one. */
  nav:not(.played) .settings ~ a {
    padding-inline: 0.4rem;
    color: var(--muted);
    font-size: 1.05rem;
  }
  @media (width < 40rem) {
    /* This breaks the line after Settings. */
    nav::before {
      order: 1;
      width: 100%;
      content: '';
    }
    .settings ~ a {
      order: 2;
      padding-inline: 0.4rem;
      font-size: 1.3rem;
    }
  }
</style>
