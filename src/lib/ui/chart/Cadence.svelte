<script lang="ts">
  import type { Night } from '../../chart/cadence';

  let { nights, tonight, y }: { nights: readonly Night[]; tonight: number; y: number } = $props();
</script>

{#each nights as { number, wakes }, index (number)}
  <g class={['date', { wakes }]} transform="translate({34 + index * 31} {y + 12})">
    <circle r="11" />
    {#if number === tonight}<circle class="tonight" r="14.5" />{/if}
    <text y="4.5">{number}</text>
  </g>
{/each}
