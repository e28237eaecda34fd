<script lang="ts">
  import { untrack } from 'svelte';
  import type { TimeOfDay } from './timeOfDay';

  /** The background of a table. It is plain, because seats cover all of it. */
  let { time }: { time: TimeOfDay } = $props();

  let slept = untrack(() => time) === 'night';
  const waking = $derived.by(() => {
    slept ||= time === 'night';
    return slept && time === 'day';
  });
</script>

<div class="sky {time}"></div>
{#if waking}<div class="lid"></div>
  <div class="lid lower"></div>{/if}

<style>
  .sky {
    position: fixed;
    inset: 0;
    z-index: -1;
    background: var(--sky);
    /* The sky has its own layer, so that a tap does not repaint it. */
    will-change: opacity;
  }
  /* Morning opens like a pair of eyes. */
  .lid {
    --away: -100%;
    position: fixed;
    inset: 0 0 50%;
    z-index: 5;
    opacity: 0;
    background: #030306;
    pointer-events: none;
    animation: open 0.8s ease-in;
  }
  .lower {
    --away: 100%;
    inset: 50% 0 0;
  }
  @keyframes open {
    from {
      opacity: 1;
    }
    to {
      opacity: 1;
      transform: translateY(var(--away));
    }
  }
</style>
