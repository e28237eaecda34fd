<script lang="ts">
  // A code as large as the screen allows, with its words and buttons in the room that is left.
  import { onMount, type Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import { CODE_LIFETIME } from '$lib/phones/keys';
  import QrCode from '$lib/phones/QrCode.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { Secrets } from '$lib/play/secrets.svelte';
  import { holdOffTaps } from '$lib/ui/controls/doubleTap';

  interface Props {
    title: string;
    notice: string;
    /** The code is for one phone, so it is kept small enough to shield from the neighbours. */
    isPrivate?: boolean;
    actions: Snippet;
    children: Snippet;
  }
  let { title, notice, isPrivate = false, actions, children }: Props = $props();

  const board = getBoard();
  const secrets = new Secrets();
  const site = new URL(resolve('/'), location.href).href;
  let code = $state.raw(secrets.code(site));

  // Phones refuse an old code, and a table may leave this one on the screen for a long time.
  onMount(() => {
    const renewing = setInterval(() => (code = secrets.code(site)), CODE_LIFETIME / 3);
    return () => clearInterval(renewing);
  });

  // The second tap of a double tap must not say that the code has been scanned.
  holdOffTaps();
</script>

<main class={{ night: board.table.phase === 'night', isPrivate }}>
  <div class="code">
    {#await code then { address }}
      <QrCode {address} label={t('phones.code')} />
    {:catch}
      <p class="warning" role="alert">{t('phones.noCode')}</p>
    {/await}
  </div>
  <section>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (with large text it scrolls, and keys must reach it) -->
    <div class="words" tabindex="0">
      {#if notice}<p class="warning">{notice}</p>{/if}
      <h1 tabindex="-1" {@attach (heading) => heading.focus()}><bdi>{title}</bdi></h1>
      {@render children()}
      {#await code.catch(() => null) then made}
        {#if made?.shortensOwnRoles}<p class="warning">{t('phones.shortened')}</p>{/if}
      {/await}
    </div>
    <div class="actions">{@render actions()}</div>
  </section>
</main>

<style>
  main {
    --height: calc(100dvh - var(--notice, 0px));
    --largest: min(100vw, var(--height) - 17rem);
    --code: var(--largest);
    --scale: 0.7;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: var(--height);
    background: var(--ink);
    text-align: center;
  }
  .isPrivate {
    --code: min(var(--largest), 26rem);
  }
  .code {
    display: grid;
    flex: none;
    align-items: center;
    width: var(--code);
    height: var(--code);
  }
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5rem;
    width: 100%;
    min-width: 0;
    min-height: 0;
    max-height: 100%;
    padding: 0.6rem 0.75rem 0.75rem;
  }
  .isPrivate section {
    flex: 0 1 auto;
    max-width: 26rem;
  }
  .words {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0.5rem;
    justify-content: safe center;
    min-height: 0;
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }
  h1 {
    color: var(--gold);
    font-size: clamp(1.4rem, 4vmin, 2.2rem);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    justify-content: center;
  }
  .actions > :global(*) {
    flex: 1 1 15rem;
    min-width: 0;
    max-width: 26rem;
  }
  @media (orientation: landscape) {
    main {
      --largest: min(var(--height), 100vw - 16rem);
      flex-direction: row;
    }
    section {
      height: 100%;
    }
    .isPrivate section {
      height: auto;
    }
  }
</style>
