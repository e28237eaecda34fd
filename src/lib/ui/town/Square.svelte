<script lang="ts">
  import { splitNews } from '$lib/engine/line';
  import { t } from '$lib/messages/index.svelte';
  import { clock, list } from '$lib/messages/phrases';
  import { fitRoom, keepFitted } from '$lib/ui/pages/fitRoom';
  import Lines from '$lib/ui/script/Lines.svelte';
  import Newspaper from '$lib/ui/scenery/Newspaper.svelte';
  import Skyline from '$lib/ui/scenery/Skyline.svelte';
  import { timeOf } from '$lib/ui/scenery/timeOfDay';
  import TurnedCard from '$lib/ui/cards/TurnedCard.svelte';
  import { caption, namesOf, phaseName } from '$lib/messages/text/words';
  import type { TableView } from '$lib/views/table';

  let { table, seconds }: { table: TableView; seconds: number | null } = $props();

  /** The ring shows every player's votes, so the middle lists only the leaders. */
  const LEADERS = 4;

  const { seats, lines, news, marks, result } = $derived(table);

  const cards = $derived(lines.flatMap(({ card }) => card ?? []));
  const voters = $derived(seats.filter(({ dead }) => !dead).length);
  const leaders = $derived(
    seats
      .filter(({ votes }) => votes > 0)
      .sort((a, b) => b.votes - a.votes)
      .slice(0, LEADERS)
  );
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (with large text it scrolls, and keys must reach it) -->
<section
  tabindex="0"
  aria-label={t('town.title')}
  {@attach keepFitted}
  {@attach (section) => (void table, fitRoom(section))}
>
  {#if table.prompt === 'news'}
    <Newspaper stories={splitNews(lines).stories} {seats} edition={phaseName(table)} />
  {:else if result}
    {const names = $derived(namesOf(seats, result.winners))}
    <div aria-live="polite"><Lines lines={[{ say: result.ending.says }]} {seats} /></div>
    {#if names}<p class={{ winners: names.length <= 120 }}>{t('end.winners', { names })}</p>{/if}
  {:else}
    {#if cards.length === 0 && leaders.length === 0}<div class="scenery">
        <Skyline time={timeOf(table)} />
      </div>{/if}
    <div class="words" aria-live="polite"><Lines {lines} {seats} /></div>
    {#if cards.length > 0}
      <div class="row centred cards" style:--count={cards.length}>
        {#each cards as card, index (`${index} ${card.role.id}`)}<TurnedCard
            {card}
            after={index * 0.9}
          />{/each}
      </div>
    {:else if seconds !== null}
      <p class={['display', { over: seconds === 0 }]} role="timer">{clock(seconds)}</p>
    {:else if leaders.length > 0}
      <ol>
        {#each leaders as { seat, name, votes } (seat)}
          <li style:--share={votes / voters}><bdi>{name}</bdi> <b>{votes}</b></li>
        {/each}
      </ol>
    {/if}
    {#if table.prompt === 'speech' && !table.floor}
      <div class="news">
        {#each news as story, index (index)}<p>{caption(story, seats)}</p>{/each}
      </div>
    {/if}
  {/if}
  {#if marks.length > 0}
    <p class="warning">
      {t('gate.marks', { marks: list([...new Set(marks)].map((mark) => t(`mark.${mark}`))) })}
    </p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.6rem;
    align-items: center;
    justify-content: safe center;
    min-width: 0;
    padding: 0.5rem 1rem;
    overflow: hidden auto;
    text-align: center;
  }
  section :global(.lines) {
    font-size: calc(min(2.5rem, 7vw) * var(--scale, 1) * var(--room, 1));
  }
  .scenery {
    flex: 0 100 9rem;
    width: 100%;
    min-height: 0;
  }
  .words {
    border-radius: 1rem;
    background: var(--cloth);
  }
  .cards {
    --card: min(
      var(--middle-height, 24rem) * 0.55 * var(--room, 1),
      (var(--middle-width, 90vw) - 3rem) / var(--count) * 1.35
    );
  }
  [role='timer'] {
    font-size: calc(min(8rem, 28vw) * var(--room, 1));
    font-variant-numeric: lining-nums tabular-nums;
    line-height: 1;
  }
  .over {
    color: var(--killers);
  }
  .news,
  .winners {
    font-size: 1.2rem;
  }
  ol {
    display: grid;
    gap: 0.25rem;
    width: min(34rem, 100%);
    padding: 0;
  }
  li {
    display: flex;
    gap: 1rem;
    justify-content: space-between;
    padding: 0.2rem 0.75rem;
    border-radius: 0.4rem;
    background: linear-gradient(var(--tally-out) 0 0) 0 / calc(var(--share) * 100%) no-repeat
      var(--panel);
    font-size: 1.3rem;
    text-align: start;
  }
  b {
    flex: none;
  }
</style>
