<script lang="ts">
  import { phraseOf } from '$lib/messages/keys';
  import { sentencesOf, type Line } from '$lib/engine/line';
  import Said from './Said.svelte';
  import { campClass, caption } from '../../messages/text/words';

  let { lines, seats }: { lines: readonly Line[]; seats: readonly { name: string }[] } = $props();

  const length = $derived(lines.reduce((sum, line) => sum + caption(line, seats).length, 0));
</script>

<div
  class={[
    'lines display',
    { short: length < 40, long: length > 100, longer: length > 170, longest: length > 230 }
  ]}
>
  {#each lines as line, index (index)}
    {const [, card] = $derived(sentencesOf(line))}
    <p class={{ tip: line.kind === 'tip' }} data-say={phraseOf(line.say)}>
      <Said sentence={line} {seats} />
      {#if card && line.card}
        <span class={campClass(line.card.role.side)}><Said sentence={card} /></span>
      {/if}
    </p>
  {/each}
</div>

<style>
  .lines {
    font-size: max(1.05rem, clamp(1.45rem, 4.2vmin, 2.6rem) * var(--scale, 1) * var(--room, 1));
    text-align: center;
    text-wrap: balance;
  }
  .short {
    --scale: 1.25;
  }
  .long {
    --scale: 0.82;
  }
  .longer {
    --scale: 0.7;
  }
  /* Very long text runs on as one paragraph, to leave room for the cards. */
  .longest {
    --scale: 0.62;
  }
  .longest p:not(.tip),
  .longest span {
    display: inline;
  }
  .longest p::after {
    content: ' ';
  }
  p + p {
    margin-top: 0.15em;
  }
  /* A tip about what to tap is less prominent than the step's own words. */
  p + .tip {
    margin-top: 0.4em;
    font-size: max(0.66em, 1.1rem);
  }
  span {
    --who: var(--side);
    display: inline-block;
  }
</style>
