<script lang="ts">
  import { cadence } from '../../chart/cadence';
  import { boxAt, type Box, type Drawing } from '../../chart/drawing';
  import type { Lights } from '../../chart/lights';
  import type { Game } from '../../engine/game';
  import Arrow from './Arrow.svelte';
  import Cadence from './Cadence.svelte';
  import LargeName from './LargeName.svelte';
  import State from './State.svelte';

  interface Props {
    drawing: Drawing;
    box: Box;
    lights: Lights;
    /** The game's house rules and round decide which nights each role is shown to wake on. */
    game?: Game;
    x?: number;
    y?: number;
    /** The phases, where they can be folded. */
    foldable?: readonly string[];
    /** The chart is zoomed out too far to read more than the states' names. */
    far?: boolean;
  }

  let { drawing, box, lights, game, x = 0, y = 0, foldable = [], far = false }: Props = $props();

  const { path, shape, width, height, turn } = $derived(box);
  const active = $derived(lights.active.has(path));
  const isLeaf = $derived(box.children.length === 0 && shape !== 'folded');
  const radius = $derived(shape === 'passing' ? 22 : isLeaf ? 8 : 14);
</script>

<g
  class={['state', shape, { active, passed: lights.passed.has(path), dark: box.parallel }]}
  data-state={path}
  transform="translate({x} {y})"
>
  {#if turn}
    <path class="divider" d="M0 0H{width}{turn.order > 1 ? `M0 0V${height}` : ''}" />
    {#if game}<text class="order" x={width - 16} y="34">{turn.order}</text>{/if}
    {#if game && !far}<Cadence
        nights={cadence(game, turn.caller)}
        tonight={game.round}
        y={turn.y}
      />{/if}
  {:else if shape !== 'sheet'}
    {#if shape === 'folded'}<path
        class="pile"
        d="M{width + 4} 10V{height - 10}M{width + 8} 18V{height - 18}"
      />{/if}
    <rect {width} {height} rx={radius} />
  {/if}
  {#if shape === 'decision'}<path class="mark" d="M{width - 13} 8l5 5l-5 5l-5 -5z" />{/if}
  {#if shape === 'final'}
    <rect class="rim" x="3.5" y="3.5" width={width - 7} height={height - 7} rx="5" />
  {/if}
  {#if box.initial}<path
      class="start"
      d="M-14 14a3 3 0 1 0 0 6a3 3 0 1 0 0 -6m0 3h10m0 -2l3 2l-3 2z"
    />{/if}

  {#if far}<LargeName {box} />{/if}
  {#each far ? [] : box.lines as line (line.y)}
    <text
      class={[line.voice, { taken: lights.taken.has(line.transition ?? -1) }]}
      x={isLeaf ? 14 : 22}
      y={line.y}
      textLength={line.length}
      lengthAdjust={line.length ? 'spacingAndGlyphs' : undefined}
    >
      {line.text}
    </text>
  {/each}
  {#each box.arrows as arrow, index (index)}
    <Arrow
      arrow={far ? { ...arrow, label: undefined } : arrow}
      taken={arrow.transitions.some((transition) => lights.taken.has(transition))}
    />
  {/each}
  {#each box.children as child (boxAt(drawing, child.box).path)}
    <State
      {drawing}
      box={boxAt(drawing, child.box)}
      {lights}
      {game}
      {foldable}
      {far}
      x={child.x}
      y={child.y}
    />
  {/each}

  {#if foldable.includes(path)}
    <g class="fold" data-fold={path}>
      <rect {width} height={shape === 'folded' ? height : 60} />
      <circle cx={width - 30} cy="30" r="15" />
      <path d="M{width - 36} 30h12{shape === 'folded' ? 'm-6 -6v12' : ''}" />
    </g>
  {/if}
</g>
