<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { Camp } from '$lib/engine/cards';
  import Emblem from './Emblem.svelte';

  interface Props {
    emblem: ComponentProps<typeof Emblem>['of'];
    camp?: Camp;
    children?: Snippet;
  }
  /** A card is dark whatever it shows, so its glow tells nothing. `--card` sets its height, and `--card-width` may widen it. */
  let { emblem, camp, children }: Props = $props();
</script>

<div class={['card', camp && `camp-${camp}`]}>
  <span><Emblem of={emblem} size="6.5em" /></span>
  {@render children?.()}
</div>

<style>
  .card {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.5em;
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
    font-size: 2em;
  }
  .card :global(.small) {
    font-size: max(0.85em, 0.8rem);
    line-height: 1.3;
  }
</style>
