<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { phraseOf } from '$lib/messages/keys';
  import type { Line } from '$lib/engine/line';
  import { caption, cardName, subjectOf } from './words';

  let { lines, seats }: { lines: readonly Line[]; seats: readonly { name: string }[] } = $props();

  const length = $derived(lines.reduce((sum, line) => sum + caption(line, seats).length, 0));
</script>

<div class={['lines display', { short: length < 40, long: length > 110 }]}>
  {#each lines as line, index (index)}
    <p data-say={phraseOf(line.say)}>
      {t(line.say)}
      {#if line.seats || line.roles}<bdi>{subjectOf(line, seats)}</bdi>{/if}
      {#if line.card}<span class="camp-{line.card.role.side.camp}">
          ({cardName(line.card)})
        </span>{/if}
    </p>
  {/each}
</div>

<style>
  .lines {
    font-size: calc(clamp(1.45rem, 4.2vmin, 2.6rem) * var(--scale, 1));
    text-align: center;
    text-wrap: balance;
  }
  .short {
    --scale: 1.25;
  }
  .long {
    --scale: 0.82;
  }
  p + p {
    margin-top: 0.15em;
  }
  /* What to tap is an aside to the step's own words. */
  p[data-say^='say.tip.'],
  p + p[data-say='say.newsWaits'] {
    margin-top: 0.4em;
    font-size: max(0.66em, 1.1rem);
  }
  /* A name moves to the next line whole, if it can. */
  bdi {
    display: inline-block;
    color: var(--gold);
  }
  span {
    color: var(--side);
  }
</style>
