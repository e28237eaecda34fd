<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { Camp } from '$lib/engine/cards';
  import Emblem from './Emblem.svelte';

  interface Props {
    emblem: ComponentProps<typeof Emblem>['of'];
    camp?: Camp;
    /** From `cardScale`. */
    scale?: string;
    children?: Snippet;
  }
  /** A card is dark whatever it shows, so its glow tells nothing. `--card` sets its height, and `--card-width` may widen it. */
  let { emblem, camp, scale, children }: Props = $props();

  /** A card that outgrew the others would tell its role, so its words give way, down to this share. */
  const LEAST = 0.6;

  function keepSize(card: HTMLElement): void {
    void scale;
    const usual = parseFloat(getComputedStyle(card).minHeight);
    card.style.removeProperty('--fit');
    for (let fit = 0.95; fit >= LEAST && card.offsetHeight > usual + 1; fit -= 0.05)
      card.style.setProperty('--fit', String(fit));
  }
</script>

<div class={['card', camp && `camp-${camp}`]} style={scale} {@attach keepSize}>
  <span><Emblem of={emblem} size="calc(6.5em * var(--emblem, 1))" /></span>
  {@render children?.()}
</div>

<style>
  .card {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    gap: calc(0.5em * var(--words, 1));
    align-items: center;
    justify-content: center;
    width: var(--card-width, 15.5em);
    max-width: 100%;
    min-height: 22em;
    padding: 1.2em;
    border: 0.12em solid var(--gold);
    border-radius: 1em;
    outline: 1px solid var(--line);
    outline-offset: -0.6em;
    background: radial-gradient(circle at 50% 30%, var(--raised), var(--ink) 75%);
    font-size: calc(var(--card, 22rem) / 22);
    text-align: center;
  }
  span {
    display: flex;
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
