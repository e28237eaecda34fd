<script lang="ts">
  import type { Box } from '../../chart/drawing';
  import { widthOf } from '../seats/nameWidth';

  /** From far off a state shows only its name, as large as its box allows. The camera sets `--scale`. */
  let { box }: { box: Box } = $props();

  const name = $derived(box.lines[0]);
  const isLeaf = $derived(box.children.length === 0);
  /** A group has its name above its children, and clear of the number or fold at its right. */
  const room = $derived({
    width: box.width - (box.shape === 'folded' ? 90 : isLeaf ? 10 : 70),
    height: Math.min(box.height, ...box.children.map(({ y }) => y))
  });
</script>

{#if name}
  {const largest = $derived(Math.min(room.width / widthOf(name.text), room.height * 0.75))}
  <text
    class={name.voice}
    x={isLeaf ? box.width / 2 : 18}
    y={room.height / 2}
    text-anchor={isLeaf ? 'middle' : 'start'}
    dominant-baseline="central"
    style:font-size="min({largest}px, {isLeaf ? 13 : 14}px / var(--scale))"
  >
    {name.text}
  </text>
{/if}
