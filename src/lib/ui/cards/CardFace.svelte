<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { Side } from '$lib/engine/cards';
  import type { Figure } from '$lib/engine/art/figure';
  import Emblem from './Emblem.svelte';
  import Portrait from './portrait/Portrait.svelte';
  import { campClass } from '../../messages/text/words';

  interface Props {
    emblem: ComponentProps<typeof Emblem>['of'];
    /** A portrait, drawn in place of the large emblem. */
    figure?: Figure;
    /** Without a side the card is private and always dim gold, because a red glow on a face would give it away. */
    side?: Side;
    /** The CSS variables that `cardScale` returns. */
    scale?: string;
    /** Makes room for more lines, partly at the picture's cost, so that cards stay one size. */
    roomy?: boolean;
    children?: Snippet;
  }
  /** The CSS variable `--card` sets the card's height, and `--card-width` may widen it. */
  let { emblem, figure, side, scale, roomy, children }: Props = $props();

  /** A larger card would give its role away, so the text shrinks to fit, down to this scale. */
  const LEAST = 0.6;

  function keepSize(card: HTMLElement): void {
    void scale;
    const usual = parseFloat(getComputedStyle(card).minHeight);
    card.style.removeProperty('--fit');
    for (let fit = 0.95; fit >= LEAST && card.offsetHeight > usual + 1; fit -= 0.05)
      card.style.setProperty('--fit', String(fit));
  }
</script>

<div
  class={['card', side ? campClass(side) : 'private', { roomy }]}
  style={scale}
  {@attach keepSize}
>
  {#if figure}
    <span class="picture">
      <span class="frame"><Portrait of={figure} /></span>
      <span class="seal"><Emblem of={emblem} size="1.7em" /></span>
    </span>
  {:else}
    <span class="emblem"><Emblem of={emblem} size="6.5em" /></span>
  {/if}
  {@render children?.()}
</div>

<style>
  .card {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    gap: calc(0.4em * var(--words, 1));
    align-items: center;
    justify-content: center;
    width: var(--card-width, 15.5em);
    max-width: 100%;
    min-height: 22em;
    padding: 0.9em;
    border: 0.14em solid var(--gold);
    border-radius: 1em;
    background: var(--panel);
    font-size: calc(var(--card, 22rem) / 22);
    text-align: center;
  }
  .roomy {
    --small: 0.76em;
    gap: 0.35em;
    width: var(--card-width, min(22em, 100vw - 1.5rem));
  }
  .private {
    --portrait-light: #a98c54;
    --portrait-side: #6b5329;
    --portrait-ground: #40321a;
    --portrait-rays: 0.12;
  }
  :global(.night) .card {
    --portrait-light: #5e4e30;
    --portrait-side: #3c2f18;
    --portrait-ground: #271f11;
    --portrait-rays: 0.12;
  }
  .emblem {
    display: flex;
    color: var(--side, var(--gold));
  }
  .picture {
    position: relative;
    flex: 1 0 2.8em;
    align-self: stretch;
  }
  .frame {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: 0.5em;
  }
  .seal {
    position: absolute;
    top: -0.4em;
    right: -0.4em;
    display: flex;
    padding: 0.4em;
    border: 0.1em solid var(--gold);
    border-radius: 50%;
    background: var(--panel);
    color: var(--side, var(--gold));
  }
  .card :global(.display) {
    font-size: calc(2em * var(--name, 1));
  }
  .card :global(.small) {
    font-size: calc(
      max(var(--small, 0.85em) * var(--words, 1), 0.8rem * var(--words, 1), 0.65rem) * var(--fit, 1)
    );
    line-height: 1.3;
  }
</style>
