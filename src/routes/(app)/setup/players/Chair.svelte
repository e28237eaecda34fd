<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { widthOf } from '$lib/ui/seats/nameWidth';
  import Token from '$lib/ui/seats/Token.svelte';

  interface Props extends HTMLButtonAttributes {
    /** The number on the token. During a drag it shows the seat that the player would get. */
    number: number;
    player: string;
    empty: boolean;
    lifted: boolean;
    problem?: string;
  }
  let { number, player, empty, lifted, problem, ...button }: Props = $props();
</script>

<button class={{ empty, lifted, problem }} {...button}>
  <span class="piece"><Token {number} /></span>
  <span class="unseen">{number}</span>
  <span class="plate">
    <bdi class="name" style:--ems={widthOf(player)}>{player}</bdi>
  </span>
  {#if problem}<span class="flag"><TriangleAlert size={16} /></span>
    <span class="unseen">{problem}</span>{/if}
</button>

<style>
  button {
    --type: clamp(0.9rem, var(--seat-height) / 6.4, 1.25rem);
    --token: min(var(--seat-height) - var(--type) * 1.5, var(--seat-width) - 1.3rem);
    position: relative;
    display: flex;
    justify-content: center;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
    cursor: grab;
    scroll-margin: 2.5rem;
    touch-action: var(--seat-touch);
    -webkit-touch-callout: none;
  }
  /* A seat is half on the cloth and half off it, so its outline must show on both. */
  button:focus-visible {
    box-shadow: 0 0 0 2px var(--ink);
  }
  .piece {
    align-self: start;
    border-radius: 50%;
  }
  .plate {
    position: absolute;
    bottom: 0.1rem;
    min-width: 62%;
    max-width: 98%;
    padding: 0.12rem 0.25rem;
    border: 1px solid var(--rim);
    border-radius: 0.5rem;
    background: var(--raised);
  }
  .name {
    display: -webkit-box;
    overflow: hidden;
    font-size: clamp(0.72rem, (var(--seat-width) - 0.8rem) / var(--ems), var(--type));
    font-weight: 600;
    line-height: 1.12;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .empty {
    --token-back: var(--panel);
  }
  .empty .plate {
    border: 1px dashed var(--edge);
    background: var(--panel);
    color: var(--muted);
  }
  .empty .name {
    font-weight: 400;
  }
  .lifted {
    cursor: grabbing;
    transform: scale(1.12);
  }
  .lifted .piece {
    box-shadow: 0 0.3rem 1rem var(--muted);
  }
  .problem .plate,
  .flag {
    background: var(--warning);
    color: var(--ink);
  }
  .flag {
    position: absolute;
    left: 62%;
    display: flex;
    padding: 0.25rem;
    border-radius: 50%;
  }
</style>
