<script lang="ts">
  /** A ruling is drawn twice: by the nominees, and `inside` the ring. The screen's shape decides which shows. */
  let { text, inside = false }: { text: string; inside?: boolean } = $props();
</script>

<div class={['ruling display', { inside }]} aria-hidden="true"><span>{text}</span></div>

<style>
  .ruling {
    flex: 1 1 0;
    min-width: 0;
    color: var(--gold);
    font-size: clamp(1rem, 2.2vw, 1.4rem);
    line-height: 1.05;
    text-align: end;
  }
  .inside {
    display: none;
  }
  /* A ruling takes two lines at most, so that no seat moves under a finger. */
  .ruling span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  /* With no room beside the nominees, the ruling lies over the top of the step. */
  @media (width < 66rem) {
    .ruling {
      position: absolute;
      inset: calc(100% + 0.25rem) 0 auto;
      z-index: 2;
      padding: 0.5rem;
      border: 2px solid var(--gold);
      border-radius: 1rem;
      background: var(--panel);
      font-size: 1.25rem;
      text-align: center;
      pointer-events: none;
    }
    .ruling span {
      display: block;
    }
    :global(main:has(.ring)) .ruling:not(.inside) {
      display: none;
    }
    :global(.ring) .inside {
      inset: 0 0 auto;
      display: block;
    }
  }
  @media (max-height: 30em) and (min-width: 36em) {
    .ruling {
      right: 47%;
    }
  }
</style>
