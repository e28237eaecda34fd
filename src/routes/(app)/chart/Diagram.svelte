<script lang="ts">
  import Help from '@lucide/svelte/icons/circle-question-mark';
  import Columns from '@lucide/svelte/icons/columns-3';
  import Locate from '@lucide/svelte/icons/locate-fixed';
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { untrack, type Component } from 'svelte';
  import whole from 'virtual:chart';
  import { DETAIL_SCALE } from '$lib/chart/camera';
  import type { Drawing, Point } from '$lib/chart/drawing';
  import type { Lights } from '$lib/chart/lights';
  import type { Game } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import State from '$lib/ui/chart/State.svelte';
  import { gestures, ZOOM_STEP } from './gestures';
  import Legend from './Legend.svelte';
  import { Viewport } from './viewport.svelte';
  import Phases from './Phases.svelte';

  interface Props {
    /** The id of a game, or of one of the charts that run a table. */
    chart: string;
    lights: Lights;
    step: string;
    game?: Game;
    /** The drawing to show, if it has been given the night of the deck in play. */
    drawing?: Drawing;
  }
  let { chart, lights, step, game, drawing = whole }: Props = $props();

  const viewport = new Viewport(
    untrack(() => chart),
    () => drawing,
    () => step
  );
  const { x, y, scale } = $derived(viewport.view);
  const far = $derived(scale < DETAIL_SCALE);
  let legendShown = $state(false);

  /** A tap anywhere but on a fold centres that point, for those who can't drag. */
  function tap(target: Element, [right, down]: Point): void {
    const phase = target.closest('[data-fold]')?.getAttribute('data-fold');
    if (phase) viewport.toggle(phase);
    else viewport.pan([-right, -down], false);
  }
</script>

{#snippet tool(label: string, Icon: Component, onclick: () => void, pressed?: boolean)}
  <button class="button icon" aria-label={label} title={label} aria-pressed={pressed} {onclick}>
    <Icon />
  </button>
{/snippet}

<section class="panel" data-repeats>
  <Phases {viewport} active={lights.active} />

  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys move it, as they would a scrolling box) -->
  <div
    class="window"
    role="img"
    aria-label={t('chart.picture')}
    tabindex="0"
    bind:clientWidth={viewport.width}
    bind:clientHeight={viewport.height}
    {@attach gestures({
      pan: (by) => viewport.pan(by),
      zoom: (factor, about) => viewport.zoom(factor, about),
      tap
    })}
  >
    {#if viewport.width > 0}
      <!-- Folding a phase makes a new drawing, so the camera jumps instead of gliding. -->
      {#key viewport.sheet}<svg class="diagram" aria-hidden="true">
          <g
            class={['camera', { gliding: !viewport.byHand }]}
            style:--scale={far ? scale : 1}
            style:transform="translate({viewport.width / 2 - x * scale}px, {viewport.height / 2 -
              y * scale}px) scale({scale})"
          >
            <State
              {drawing}
              box={viewport.sheet}
              {lights}
              {game}
              {far}
              foldable={viewport.phases}
            />
          </g>
        </svg>{/key}
    {/if}
  </div>

  <div class="tools">
    {@render tool(t('chart.zoomOut'), ZoomOut, () => viewport.zoom(1 / ZOOM_STEP))}
    {@render tool(t('chart.zoomIn'), ZoomIn, () => viewport.zoom(ZOOM_STEP))}
    {@render tool(t('chart.fitPhase'), Columns, () => viewport.fitPhase(), viewport.fitsPhase)}
    {@render tool(t('chart.fit'), Maximize, () => viewport.fitSheet())}
    {@render tool(
      t('chart.follow'),
      Locate,
      () => viewport.follow(!viewport.following),
      viewport.following
    )}
    {@render tool(t('chart.key'), Help, () => (legendShown = true))}
  </div>
</section>

{#if legendShown}<Legend onclose={() => (legendShown = false)} />{/if}

<style>
  section {
    display: grid;
    grid-area: stage;
    grid-template: 'phases' auto 'window' minmax(0, 1fr) 'tools' auto / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }
  .tools {
    display: flex;
    grid-area: tools;
    padding: 0.25rem;
    justify-content: center;
  }
  .button:focus-visible,
  .window:focus-visible {
    outline-offset: -3px;
  }
  .window {
    position: relative;
    grid-area: window;
    border-block: 1px solid var(--line);
    background: #0d0c11;
    cursor: grab;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  /* The outline would be hidden under the drawing. */
  .window:focus-visible::after {
    position: absolute;
    inset: 0;
    border: 3px solid var(--text);
    content: '';
    pointer-events: none;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    animation: appear 0.3s;
  }
  @keyframes appear {
    from {
      opacity: 0.2;
    }
  }
  .gliding {
    transition: transform 0.45s ease;
  }

  @media (min-width: 46rem) {
    section {
      grid-template: 'phases tools' auto 'window window' minmax(0, 1fr) / minmax(0, 1fr) auto;
    }
  }
</style>
