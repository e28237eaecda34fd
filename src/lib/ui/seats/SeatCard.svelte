<script lang="ts">
  import type { Role } from '$lib/engine/cards';
  import type { Seat } from '$lib/engine/game';
  import CardBack from '../cards/CardBack.svelte';
  import Portrait from '../cards/portrait/Portrait.svelte';

  /** A seat's card at the end. It lies face down, and turns over after `--after`. */
  let { role, seat }: { role: Role; seat: Seat } = $props();

  const figures = $derived([role.figure, ...(role.figure.neighbours ?? [])]);
  const figure = $derived(figures[(seat + Math.floor(seat / 4)) % figures.length] ?? role.figure);
</script>

<span class="leaf">
  <span class="card-back"><CardBack /></span>
  <span class="front"><Portrait of={figure} /></span>
</span>

<style>
  .leaf {
    position: relative;
    display: block;
    width: calc(var(--token) * 0.88);
    height: calc(var(--token) * 1.06);
  }
  .leaf > span {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border: 2px solid var(--gold);
    border-radius: 0.4rem;
    font-size: calc(var(--token) / 12);
  }
  .card-back {
    visibility: hidden;
    animation: turn-away 0.25s var(--after, 0s) ease-in backwards;
  }
  .front {
    animation: turn-up 0.45s calc(var(--after, 0s) + 0.25s) ease-out backwards;
  }
  @keyframes turn-away {
    from {
      visibility: visible;
    }
    to {
      visibility: visible;
      transform: scale(0, 1.35);
    }
  }
  @keyframes turn-up {
    from {
      transform: scale(0, 1.35);
    }
    50% {
      transform: scale(1.35);
    }
  }
</style>
