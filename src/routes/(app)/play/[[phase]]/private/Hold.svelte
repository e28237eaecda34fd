<script lang="ts">
  import type { Snippet } from 'svelte';
  import { EMBLEMS } from '$lib/engine/art/emblem';
  import { t } from '$lib/messages/index.svelte';
  import CardFace from '$lib/ui/cards/CardFace.svelte';

  interface Props {
    /** Called at each press. Until `ready`, pressing shows nothing. */
    onpress?: () => void;
    ready?: boolean;
    /** One press shows the secret until the screen closes, with no need to hold. */
    latches?: boolean;
    /** The back is as wide as a roomy card, so that nothing moves as it turns. */
    roomy?: boolean;
    /** The secret, which is in the page only while it is shown. */
    children: Snippet;
  }
  let { onpress, ready = true, latches = false, roomy = false, children }: Props = $props();

  let held = $state(false);
  let pinned = $state(false);

  const shown = $derived(ready && (held || pinned));

  function press(): void {
    held = true;
    pinned ||= latches;
    onpress?.();
  }

  function pin(): void {
    pinned = !pinned;
    onpress?.();
  }

  const release = (): boolean => (held = false);
  const hide = (): boolean => (held = pinned = false);
</script>

<svelte:window
  onblur={hide}
  onpointerup={release}
  onpointercancel={release}
  onkeyup={release}
  onresize={hide}
/>

<div class="hold">
  <div class="face">
    <div class={{ up: shown }} aria-live="polite">
      {#if shown}
        {@render children()}
      {:else}
        <CardFace emblem={EMBLEMS.unknown} {roomy}>
          <p class="display" aria-hidden="true">{t('look.hold')}</p>
        </CardFace>
      {/if}
    </div>
    <button
      data-held-card
      aria-label={t('look.hold')}
      onpointerdown={press}
      onkeydown={({ key }) => (key === ' ' || key === 'Enter') && press()}
      onblur={release}
      oncontextmenu={(event) => event.preventDefault()}
    ></button>
  </div>
  <button class="button quiet hint" onclick={pin}>{t(pinned ? 'look.hide' : 'look.tap')}</button>
</div>

<style>
  .hold {
    display: flex;
    flex-direction: column;
    align-items: center;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .face {
    position: relative;
    max-width: 100%;
  }
  /* The card is animated as it turns up, but vanishes at once when released. */
  .up {
    animation: turn-up 0.3s ease-out;
  }
  @keyframes turn-up {
    from {
      transform: scale(0.05, 1.04);
    }
  }
  .face > div:not(.up) > :global(.card) {
    background: var(--lattice), var(--panel);
  }
  .face button {
    position: absolute;
    inset: 0;
    width: 100%;
    border-radius: 1rem;
    touch-action: none;
  }
</style>
