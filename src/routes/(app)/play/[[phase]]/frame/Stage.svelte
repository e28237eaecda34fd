<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import type { Line } from '$lib/engine/line';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { fitRoom, keepFitted } from '$lib/ui/pages/fitRoom';
  import Lines from '$lib/ui/script/Lines.svelte';
  import Skyline from '$lib/ui/scenery/Skyline.svelte';
  import { timeOf } from '$lib/ui/scenery/timeOfDay';
  import { caption } from '$lib/messages/text/words';
  import FailedShots from '../host/FailedShots.svelte';
  import HostOnly from '../host/HostOnly.svelte';
  import Nudge from './Nudge.svelte';

  interface Props {
    /** The lines to show. By default they are the step's own. */
    lines?: readonly Line[];
    /** The one main button. Without `run` it is shown disabled. */
    main?: { label: string; run?: (() => unknown) | false };
    /** Shows the town above the words, in whatever room they leave. */
    scenery?: boolean;
    /** On a wide table, puts the children beside the words. */
    beside?: boolean;
    /** Secondary buttons, beside the main one. */
    others?: Snippet;
    children?: Snippet;
  }
  let { lines, main, scenery = false, beside = false, others, children }: Props = $props();
  const board = getBoard();

  const words = $derived(lines ?? board.script);
  const seats = $derived(board.table.seats);

  let stage: HTMLElement | undefined = $state();
  let body: HTMLElement | undefined = $state();

  // Fitting forces a layout. Read inside the effect, `is` would ask for one at every event of the table's chart.
  const showsSecret = $derived(board.is('stepSecret'));
  $effect(() => {
    void [board.table, words, showsSecret];
    if (body) fitRoom(body);
  });

  /** The seat or button in the scrolling grid that has the keyboard's focus. */
  const keyFocus = (): Element | null | undefined =>
    stage?.closest('.grid')?.querySelector('button:focus-visible:enabled');

  // The focus moves to each new step, unless it is still on an enabled seat or button.
  $effect(() => {
    void [board.table, main];
    void tick().then(() => {
      const focused = document.activeElement;
      if (focused === document.body || focused?.matches(':disabled'))
        stage?.focus({ preventScroll: true });
      keyFocus()?.scrollIntoView({ block: 'nearest' });
    });
  });

  // In a grid the words may have been scrolled away, so each new step or speaker scrolls back to them.
  const floor = $derived(board.table.floor);
  $effect(() => {
    void floor;
    void tick().then(() => keyFocus() ?? stage?.closest('.grid')?.scrollTo(0, 0));
  });
</script>

<section class="stage" tabindex="-1" bind:this={stage}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (with large text it scrolls, and keys must reach it) -->
  <div class={['body', { beside }]} tabindex="0" bind:this={body} {@attach keepFitted}>
    {#if scenery}<div class="scenery"><Skyline time={timeOf(board.table)} /></div>{/if}
    {#if board.isDark && board.table.prompt === 'turn'}
      <p class="far display" aria-hidden="true">
        {words.map((line) => caption(line, seats)).join(' ')}
      </p>
    {/if}
    {#if words.length > 0}
      <div class="words">
        {#if board.scriptHeading}<p class="eyebrow">{t(board.scriptHeading)}</p>{/if}
        <Lines lines={words} {seats} />
      </div>
    {/if}
    {@render children?.()}
    {#if board.is('hosted')}<FailedShots /><HostOnly />{/if}
  </div>
  <div class="actions">
    <Nudge />
    {#if others}<div class="row centred">{@render others()}</div>{/if}
    {#if main}<button
        class="button main"
        disabled={!main.run}
        onclick={() => main.run && main.run()}
      >
        <span>{main.label}</span>
      </button>{/if}
  </div>
</section>

<style>
  .stage {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
    padding: 0.5rem;
    text-align: center;
  }
  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: calc(0.75rem * var(--room, 1));
    align-items: center;
    justify-content: safe center;
    min-height: 0;
    overflow: hidden auto;
    outline-offset: -3px;
  }
  .body > :global(*) {
    flex: none;
    max-width: 100%;
  }
  :global(.wide) .beside {
    flex-flow: row wrap;
    align-content: safe center;
  }
  :global(.wide) .beside .words {
    flex: 1 1 14rem;
  }
  .body > :global(.scenery) {
    position: relative;
    container-type: size;
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
    max-height: 10.5rem;
    margin-bottom: calc(-0.75rem * var(--room, 1));
  }
  .body > :global(.scenery > *) {
    position: absolute;
    inset: 0;
    height: calc(100% - 0.75rem);
  }
  @container (height < 4rem) {
    .body > :global(.scenery > *) {
      display: none;
    }
  }
  /* An arrow that crosses the table passes under the words. */
  .words,
  .body > :global(.hint) {
    padding-inline: 0.5rem;
    border-radius: 1rem;
    background: var(--cloth);
    box-shadow: 0 0 0 0.4rem var(--cloth);
  }
  .eyebrow {
    margin-bottom: 0.25rem;
  }
  .far {
    font-size: clamp(1.2rem, 3.2vmin, 2rem);
    rotate: 180deg;
  }
  .actions {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    align-items: center;
  }
  .main {
    width: min(26rem, 100%);
  }
  .main span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  /* With the seats in a grid below, the main button stays at the foot of the screen. */
  :global(.grid) .stage:not(:has(:global(.scenery))) {
    min-height: 9rem;
  }
  :global(.grid) .main {
    position: fixed;
    bottom: max(0.5rem, env(safe-area-inset-bottom));
    left: 50%;
    z-index: 1;
    width: min(26rem, 100vw - 1rem);
    translate: -50%;
  }
  :global(.grid:has(.stage)) {
    margin-bottom: calc(4.5rem + env(safe-area-inset-bottom));
    scroll-padding: 0.5rem;
  }

  /* On a phone held sideways there is no room below the step, so the seats stand beside it. */
  @media (max-height: 30em) and (min-width: 36em) {
    :global(.grid.grid:has(.stage)) {
      flex-direction: row;
      gap: 0.25rem;
      margin-bottom: env(safe-area-inset-bottom);
    }
    :global(.grid:has(.stage) > .middle) {
      width: 53%;
    }
    :global(.grid:has(.stage) > .seats) {
      flex: 1;
      padding: 0.4rem 0.25rem 0;
      overflow-y: auto;
      scroll-padding: 0.5rem;
    }
    :global(.grid) .stage {
      --scale: 0.8;
      padding: 0.5rem;
    }
    .body {
      gap: 0.4rem;
    }
    .actions {
      flex-flow: row wrap;
      justify-content: center;
    }
    /* The main button can't be pressed while hands are counted, and the pad needs its room. */
    .stage:has(:global(.pad)) .actions,
    .actions .row:not(:has(:global(*))) {
      display: none;
    }
    :global(.grid) .main {
      position: static;
      flex: 1 1 10rem;
      translate: none;
    }
  }
</style>
