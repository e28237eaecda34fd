<script lang="ts">
  import { getWorld } from '../scenery/world';
  import Emblem from './Emblem.svelte';

  /** The back of a card fills its box. */
  const world = getWorld();
  const { cardBack } = $derived(world());
</script>

<span class={{ sealed: !cardBack }} style:--back={cardBack?.colour}>
  {#if cardBack}<Emblem of={cardBack.emblem} size="45%" />{/if}
</span>

<style>
  span {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
    background: var(--lattice), var(--back);
    color: #c9a050;
  }
  .sealed {
    background:
      radial-gradient(
        circle,
        #c9a050 0 0.7em,
        #3a1216 0.75em 1.3em,
        #c9a050 1.35em 1.5em,
        transparent 1.55em
      ),
      var(--lattice), #3a1216;
  }
</style>
