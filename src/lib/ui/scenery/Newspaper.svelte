<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { phraseOf } from '$lib/messages/keys';
  import { sentencesOf, type Line } from '$lib/engine/line';
  import Portrait from '../cards/portrait/Portrait.svelte';
  import Said from '../script/Said.svelte';
  import { isRoomDim } from './timeOfDay';
  import { caption } from '../../messages/text/words';

  let {
    stories,
    seats,
    edition
  }: { stories: readonly Line[]; seats: readonly { name: string }[]; edition: string } = $props();

  const length = $derived(stories.reduce((sum, story) => sum + caption(story, seats).length, 0));
</script>

<article
  class={{ crowded: stories.length > 3 || length > 150, packed: length > 230, dim: isRoomDim() }}
>
  <header>
    <span>{t('news.report')}</span>
    <h2>{t('news.masthead')}</h2>
    <span>{edition}</span>
  </header>
  <div class="stories">
    {#each stories as story, index (index)}
      {const [, card] = $derived(sentencesOf(story))}
      <p class="display" data-say={phraseOf(story.say)}>
        <Said sentence={story} {seats} />
        {#if card && story.card}<small>
            <span class="photo"><Portrait of={story.card.role.figure} /></span>
            <span><Said sentence={card} /></span>
          </small>{/if}
      </p>
    {/each}
  </div>
</article>

<style>
  article {
    --who: #861c17;
    --rule: #1d160e55;
    width: min(100%, 34em);
    padding: 0.6em 1.1em 0.5em;
    background: radial-gradient(#e9dcbc, #cfbd94);
    box-shadow: 0.2em 0.25em #0004;
    color: #1d160e;
    font-size: calc(clamp(0.8rem, 2.25vmin, 1.3rem) * var(--room, 1));
    animation: land 0.5s ease-out;
  }
  .dim {
    --who: var(--killers);
    --rule: var(--rim);
    background: radial-gradient(#2b231a, #1f1912);
    color: #e9dcbc;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    align-items: baseline;
    justify-content: space-between;
    padding-bottom: 0.2em;
    border-bottom: 4px double;
  }
  header span {
    font-size: max(0.7em, 0.7rem);
    font-weight: 600;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  h2 {
    flex: 1 0 100%;
    order: -1;
    font-size: 2.1em;
    text-align: center;
  }
  .stories {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1em;
  }
  p {
    flex: 1 1 9em;
    padding: 0.4em 0;
    border-top: 1px solid var(--rule);
    font-size: 1.4em;
    text-align: center;
    text-wrap: balance;
  }
  p:first-child {
    flex-basis: 100%;
    border: 0;
    font-size: 1.85em;
  }
  .crowded {
    width: min(100%, 44em);
  }
  .crowded p {
    font-size: 1.2em;
  }
  .crowded p:first-child,
  .crowded h2 {
    font-size: 1.65em;
  }
  small {
    display: inline-flex;
    gap: 0.4em;
    align-items: center;
    margin-left: 0.3em;
    font: 600 max(0.6em, 0.75rem) var(--sans);
    vertical-align: middle;
  }
  /* The portrait is drawn in the newspaper's colours. */
  .photo {
    --portrait-light: #efe4c8;
    --portrait-side: #77664a;
    --portrait-ground: #b5a37c;
    flex: none;
    width: 2.3em;
    height: 2.8em;
    border: 1px solid;
  }
  .crowded .photo {
    font-size: 0.7em;
  }
  /* A lot of news is set in small type, so that a host can read it all without scrolling. */
  .packed {
    width: 100%;
    padding: 0.3em 0.7em;
  }
  .packed h2 {
    flex: 1 0 auto;
    font-size: 1.2em;
    text-align: start;
  }
  .packed p,
  .packed p:first-child {
    flex-basis: 100%;
    padding: 0.1em 0;
    font-size: max(0.98em, 0.9rem);
    line-height: 1.1;
    text-align: start;
    text-wrap: wrap;
  }
  .packed small {
    display: inline;
    margin: 0;
    font: inherit;
    vertical-align: baseline;
  }
  .packed .photo {
    display: none;
  }
  @keyframes land {
    from {
      rotate: -8deg;
      scale: 0.6;
    }
  }
</style>
