<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getBoard } from '$lib/play/board.svelte';

  /** A page for one secret, with nothing of the table on it. */
  let {
    title,
    note,
    actions,
    children
  }: { title: string; note?: string; actions: Snippet; children: Snippet } = $props();
  const board = getBoard();
</script>

<main class={{ night: board.table.phase === 'night' }}>
  <header>
    {#if note}<p class="eyebrow">{note}</p>{/if}
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}><bdi>{title}</bdi></h1>
  </header>
  {@render children()}
  <div class="row centred">{@render actions()}</div>
</main>

<style>
  main {
    --card: clamp(18rem, min(62dvh, 122vw), 40rem);
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    align-items: center;
    justify-content: space-between;
    min-height: calc(100dvh - var(--notice, 0px));
    padding: 0.5rem 0.75rem 1.25rem;
    background: var(--ink);
    text-align: center;
  }
  /* A second line of the note must not move the card from under a finger. */
  header {
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    min-height: 5.5rem;
  }
  h1 {
    font-size: clamp(1.6rem, 5vmin, 2.75rem);
  }
  .row {
    width: 100%;
  }
  .row :global(.main) {
    width: min(26rem, 100%);
  }

  /* A phone held sideways: the card lies on its side, beside the name and the buttons. */
  @media (max-height: 30em) and (min-width: 36em) {
    main {
      --card: clamp(11rem, 100dvh - 5rem, 18rem);
      --card-width: min(26rem, 54vw);
      display: grid;
      grid-template: 'secret header' 1fr 'secret actions' auto / auto minmax(0, 1fr);
      padding-block: 0.75rem;
    }
    main > :global(*) {
      grid-area: secret;
    }
    main > header {
      grid-area: header;
    }
    main > .row {
      grid-area: actions;
    }
  }
</style>
