<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard, type Bookmark } from '$lib/play/board.svelte';
  import Book from '$lib/ui/book/Book.svelte';
  import Slips from '../host/changes/Slips.svelte';
  import HostLog from '../host/HostLog.svelte';
  import SeatList from '../host/SeatList.svelte';
  import Log from './Log.svelte';

  const board = getBoard();
  const secrets = $derived(
    board.is('allRoles') || (board.is('hosted') && !!board.notebook?.uncovered)
  );
  const pages: Bookmark['page'][] = $derived(
    board.is('hosted') ? ['log', 'seats', 'book'] : ['log', 'book']
  );
  const page = $derived(pages.find((each) => each === board.notebook?.page) ?? 'log');
  // No move changes these, so they are read once and the book is never redrawn.
  const { options, deck } = board.table;
  const rules = rulesOf(board.table);

  let sheet: HTMLElement | undefined = $state();

  const close = (): null => (board.notebook = null);

  function onkeydown({ key, defaultPrevented }: KeyboardEvent): void {
    if (key === 'Escape' && !defaultPrevented && !document.querySelector('dialog[open]')) close();
  }

  onMount(() => {
    const opener = document.activeElement;
    sheet?.focus({ preventScroll: true });
    return () => {
      const focused = document.activeElement;
      const wasOurs = focused === document.body || !!focused?.closest('.notebook');
      if (wasOurs && opener instanceof HTMLElement) opener.focus();
    };
  });
</script>

<svelte:window {onkeydown} />

<aside class="notebook" aria-label={t('notebook.title')} tabindex="-1" bind:this={sheet}>
  <div class="tabs">
    {#each pages as each (each)}
      <button
        class="tab display"
        aria-pressed={each === page}
        onclick={() => (board.notebook = { page: each })}
      >
        {t(`notebook.${each}`)}
      </button>
    {/each}
    <button class="button icon" aria-label={t('common.close')} onclick={close}><X /></button>
  </div>
  <!-- Hiding the secrets also clears whatever the host was searching for. -->
  {#key `${secrets} ${page}`}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and keys must reach it) -->
    <section class="leaf stack" aria-label={t(`notebook.${page}`)} tabindex="0">
      {#if page === 'log'}
        {#if secrets}<HostLog />{:else}<Log log={board.log} />{/if}
      {:else if page === 'seats'}
        {#if secrets}<SeatList />{:else}<p class="hint">{t('notebook.seatsCovered')}</p>{/if}
      {:else}
        <Book {rules} roles={rules.roles} {options} {deck} inPlay inset />
      {/if}
    </section>
  {/key}
  {#if page === 'log'}<Slips />{/if}
  {#if page !== 'book' && board.is('hosted') && !board.is('allRoles')}
    <button class="button uncover" onclick={() => (board.notebook = { page, uncovered: !secrets })}>
      <EyeOff size="1.2em" />{t(secrets ? 'look.hide' : `notebook.uncover.${page}`)}
    </button>
  {/if}
</aside>

<style>
  .uncover {
    flex: none;
    margin: 0.35rem;
    font-size: 0.9rem;
  }
  aside {
    display: flex;
    flex: 0 0 auto;
    flex-direction: column;
    height: clamp(40%, 26rem, 56%);
    min-height: 0;
    padding: 0.25rem 0.4rem 0;
  }
  .tabs {
    display: flex;
    gap: 0.2rem;
    align-items: end;
    padding-left: 1.1rem;
  }
  .tab {
    position: relative;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 0.7rem;
    border: 1px solid var(--line);
    border-bottom: 0;
    border-radius: 0.7rem 0.7rem 0 0;
    background: var(--ink);
    color: var(--muted);
    font-family: var(--display);
    font-size: 1.2rem;
    outline-offset: -4px;
  }
  .tab[aria-pressed='true'] {
    z-index: 1;
    margin-bottom: -1px;
    padding-bottom: 1px;
    border-color: var(--edge);
    background: var(--panel);
    color: var(--gold);
    box-shadow: inset 0 3px var(--gold);
  }
  .tabs .icon {
    margin-left: auto;
  }
  /* This draws the notebook's spine and stitches. */
  .leaf {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0.75rem 0.8rem max(1rem, env(safe-area-inset-bottom)) 1.7rem;
    overflow: hidden auto;
    border: 1px solid var(--edge);
    border-bottom: 0;
    border-radius: 0.4rem 0.9rem 0 0;
    outline-offset: -3px;
    background:
      linear-gradient(var(--panel) 55%, transparent 0) 0.42rem 0 / 2px 0.8rem repeat-y,
      linear-gradient(to right, var(--rim) 0.95rem, transparent 0),
      var(--panel);
    font-size: 0.95rem;
    overscroll-behavior: contain;
    scroll-padding: 0.5rem;
  }
  .leaf > :global(*) {
    flex: none;
  }
  @media (width >= 46rem) {
    aside {
      height: max(31%, 20rem);
    }
  }
  @media (orientation: landscape) {
    aside {
      width: min(23rem, 45%);
      height: auto;
      padding-left: 0;
    }
  }
</style>
