<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { calledAt, crumbsOf, detailsOf } from './details';
  import type { Playback } from './playback.svelte';

  let { playback, table }: { playback: Playback; table: readonly string[] } = $props();

  /** A record may have thousands of moves, so only those within reach are on the page. */
  const REACH = 150;

  const first = $derived(Math.max(0, playback.at - REACH));
  const shown = $derived(playback.log.slice(first, playback.at + REACH));
  let list: HTMLElement | undefined = $state();
  let height = $state(0);

  $effect(() => {
    const row = list?.children[playback.at - first];
    if (!list || !(row instanceof HTMLElement)) return;
    // On a phone, scrollIntoView would drag the page away from the chart.
    list.scrollTop = row.offsetTop - (height - row.offsetHeight) / 2;
    if (list.contains(document.activeElement))
      row.querySelector('button')?.focus({ preventScroll: true });
  });

  function walk(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    playback.goTo(playback.at + (event.key === 'ArrowUp' ? -1 : 1));
  }
</script>

<section class="panel" aria-label={t('chart.events')}>
  <p class="eyebrow">{t('chart.place', { number: playback.at + 1, total: playback.log.length })}</p>
  <ol bind:this={list} bind:clientHeight={height} start={first + 1}>
    {#each shown as { event, step, snapshot }, offset (first + offset)}
      {const index = $derived(first + offset)}
      {const { game } = $derived(snapshot.context)}
      <li>
        <button
          class={{ ahead: index > playback.at }}
          aria-current={index === playback.at && 'step'}
          tabindex={index === playback.at ? 0 : -1}
          onclick={() => playback.goTo(index)}
          onkeydown={walk}
        >
          <span class="number">{index + 1}</span>
          <span>
            <b class={{ move: event.type !== 'next' }} lang="en">{event.type}</b>
            {[detailsOf(event, game, table), calledAt(snapshot)].filter(Boolean).join(' · ')}
          </span>
          <span class="to" lang="en">{crumbsOf(step, game).slice(-2).join(' › ')}</span>
        </button>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    grid-area: events;
    padding: 0;
    overflow: hidden;
  }
  p {
    padding: 0.6rem 0.75rem;
    border-bottom: 1px solid var(--line);
  }
  ol {
    position: relative;
    flex: 1 1 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
    scrollbar-color: var(--line) transparent;
  }
  button {
    display: grid;
    grid-template-columns: 2rem 1fr;
    column-gap: 0.6rem;
    align-content: center;
    width: 100%;
    min-height: var(--target);
    padding: 0.2rem 0.5rem 0.2rem 0.25rem;
    border-left: 4px solid transparent;
    font-size: 0.9rem;
    line-height: 1.3;
    text-align: start;
    outline-offset: -3px;
  }
  [aria-current='step'] {
    border-color: var(--gold);
    background: var(--raised);
  }
  .number {
    grid-row: span 2;
    align-self: center;
    text-align: end;
    white-space: nowrap;
  }
  .number,
  .to {
    color: var(--muted);
    font-size: 0.8rem;
  }
  .move {
    color: var(--gold);
  }
  .ahead {
    opacity: 0.72;
  }
</style>
