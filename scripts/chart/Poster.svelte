<script lang="ts">
  import { fullTable } from '../../src/lib/chart/cadence';
  import type { Box, Drawing } from '../../src/lib/chart/drawing';
  import { UNLIT } from '../../src/lib/chart/lights';
  import { findRules } from '../../src/lib/machines/game/ruleSets';
  import State from '../../src/lib/ui/chart/State.svelte';

  type Row = readonly { rules: string; drawing: Drawing; box: Box; caption?: string }[];

  let { title, rows }: { title: string; rows: readonly Row[] } = $props();

  const MARGIN = 28;

  const widthOf = (row: Row): number => row.reduce((sum, { box }) => sum + box.width, 0);
  const topOf = (index: number): number =>
    rows
      .slice(0, index)
      .reduce((sum, row) => sum + Math.max(...row.map(({ box }) => box.height)) + MARGIN, MARGIN);

  const width = $derived(Math.max(...rows.map(widthOf)) + 2 * MARGIN);
  const height = $derived(topOf(rows.length));
</script>

<svg
  xmlns="http://www.w3.org/2000/svg"
  class="diagram"
  viewBox="0 0 {width} {height}"
  {width}
  {height}
  role="img"
>
  <title>{title}</title>
  <rect {width} {height} rx="16" style="fill: var(--paper)" />
  {#each rows as row, rank (rank)}
    {#each row as { rules, drawing, box, caption }, index (rules)}
      {const x = $derived(Math.round((width - widthOf(row)) / 2) + widthOf(row.slice(0, index)))}
      <State
        {drawing}
        {box}
        game={findRules(rules) && fullTable(rules)}
        lights={UNLIT}
        {x}
        y={topOf(rank)}
      />
      {#if caption}
        <text class="name about" x={x + box.width - 22} y={topOf(rank) + 40} text-anchor="end">
          {caption}
        </text>
      {/if}
    {/each}
  {/each}
</svg>
