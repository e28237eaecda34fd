<script lang="ts">
  import type { Card } from '$lib/engine/cards';
  import CardBack from './CardBack.svelte';
  import RoleCard from './RoleCard.svelte';

  /** Animates a card that lands on the table and turns over. */
  let { card, after = 0 }: { card: Card; after?: number } = $props();
</script>

<div class="turned" style:--after="{after}s">
  <RoleCard {card} />
  <span class="card-back"><CardBack /></span>
</div>

<style>
  .turned {
    position: relative;
    display: flex;
    align-self: stretch;
    animation: turn 1.3s var(--after) backwards;
  }
  span {
    position: absolute;
    inset: 0;
    visibility: hidden;
    overflow: hidden;
    border: 2px solid var(--gold);
    border-radius: calc(var(--card) / 22);
    animation: face-down 1.3s var(--after) backwards;
  }
  @keyframes turn {
    0% {
      opacity: 0;
      transform: scale(1.3) rotate(-7deg);
    }
    15%,
    50% {
      opacity: 1;
      transform: none;
    }
    65% {
      transform: scale(0, 1.08);
    }
  }
  @keyframes face-down {
    0%,
    64.9% {
      visibility: visible;
    }
    65% {
      visibility: hidden;
    }
  }
</style>
