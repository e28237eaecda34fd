<script lang="ts">
  import { TABLE_CHARTS, type ChartStates, type TableChart } from '$lib/chart/tableCharts';
  import { t } from '$lib/messages/index.svelte';
  import Segments from '$lib/ui/controls/Segments.svelte';
  import type { Playback } from './playback.svelte';
  import TableViewer from './TableViewer.svelte';
  import Viewer from './Viewer.svelte';

  interface Props {
    playback: Playback;
    names?: readonly string[];
    /** Subscribes to the charts that run the table. Returns the function that unsubscribes. */
    follow(hear: (chartStates: ChartStates) => void): () => void;
    /** A caption that says which game those charts are running. */
    note?: string;
  }
  let { playback, names, follow, note }: Props = $props();

  let chart: TableChart | 'game' = $state('game');
  let chartStates: ChartStates = $state.raw({});
  const following = $derived(chart !== 'game');

  $effect(() => (following ? follow((now) => (chartStates = now)) : undefined));
</script>

<div>
  <Segments
    legend={t('chart.which')}
    values={['game', ...TABLE_CHARTS.map(({ id }) => id)] as const}
    label={(id) => t(`chart.of.${id}`)}
    bind:value={chart}
  />
</div>
{#if chart === 'game'}
  <Viewer {playback} {names} />
{:else}
  {#key chart}<TableViewer {chart} chartState={chartStates[chart]} {note} />{/key}
{/if}

<style>
  /* The four names need a phone's whole width, so their label is left for screen readers only. */
  @media (width < 42rem) {
    div :global(.eyebrow) {
      display: none;
    }
  }
</style>
