<script lang="ts">
  import { UNLIT } from '$lib/chart/lights';
  import { TABLE_CHARTS, type ChartState, type TableChart } from '$lib/chart/tableCharts';
  import { t } from '$lib/messages/index.svelte';
  import { pathOf, withDescendants } from '$lib/simulation/model';
  import { crumbsOf } from './details';
  import Layout from './Layout.svelte';
  import Diagram from './Diagram.svelte';

  let { chart, chartState, note }: { chart: TableChart; chartState?: ChartState; note?: string } =
    $props();

  const states = TABLE_CHARTS.flatMap(({ root }) => withDescendants(root));
  const { lights, step, trail } = $derived(chartState ?? { lights: UNLIT, step: chart, trail: [] });
  const about = $derived(states.find((state) => pathOf(state) === step)?.description);
</script>

<Layout>
  <Diagram {chart} {lights} {step} />
  <div class="now panel stack">
    {#if chartState}
      <div>
        <p class="step" lang="en">{crumbsOf(step).join(' › ')}</p>
        <p class="hint" lang="en">{about}</p>
      </div>
      {#if note}<p class="hint">{note}</p>{/if}
    {:else}
      <p role="status">{t('chart.idle')}</p>
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and keys must reach it) -->
  <section class="panel" tabindex="0" aria-label={t('chart.events')}>
    <p class="eyebrow">{t('chart.events')}</p>
    <ol lang="en" reversed>
      {#each [...trail].reverse() as { trigger, to }, index (index)}
        <li><b>{trigger}</b> <span class="hint">{crumbsOf(to).slice(-2).join(' › ')}</span></li>
      {/each}
    </ol>
  </section>
</Layout>

<style>
  section {
    min-height: 11rem;
    contain: size;
    overflow: auto;
  }
  ol {
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.75rem;
    justify-content: space-between;
    padding-block: 0.4rem;
    border-top: 1px solid var(--line);
    font-size: 0.9rem;
  }
</style>
