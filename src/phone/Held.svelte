<script lang="ts">
  import type { Snippet } from 'svelte';
  import { EMBLEMS } from '$lib/engine/art/emblem';
  import { t } from '$lib/messages/index.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';

  /** The children are in the page only while a finger or a key holds the button. */
  let { title, children }: { title: string; children: Snippet } = $props();

  let isHeld = $state(false);
  const hide = (): boolean => (isHeld = false);
</script>

<svelte:window onblur={hide} onpointerup={hide} onpointercancel={hide} onkeyup={hide} />
<svelte:document onvisibilitychange={hide} />

<div class="back">
  <Emblem of={EMBLEMS.unknown} size="min(6rem, 12dvh)" />
  <p class="display">{title}</p>
</div>
<!-- The button is below the card, so that the thumb covers none of its words. -->
<button
  class="button main"
  data-held-card
  onpointerdown={() => (isHeld = true)}
  onkeydown={({ key }) => (isHeld ||= key === ' ' || key === 'Enter')}
  onblur={hide}
  oncontextmenu={(event) => event.preventDefault()}
>
  {t('look.hold')}
</button>
<div class={['face', { isHeld }]} aria-live="polite">
  {#if isHeld}{@render children()}{/if}
</div>

<style>
  .back {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.25rem;
    align-items: center;
    justify-content: center;
    padding: 0.5rem;
    border: 2px solid var(--line);
    border-radius: 1rem;
    background: var(--panel);
    color: var(--gold);
    font-size: 1.25rem;
  }
  button {
    -webkit-touch-callout: none;
    touch-action: none;
  }
  .face {
    position: absolute;
  }
  .isHeld {
    position: fixed;
    inset: 0;
    z-index: 1;
    display: flex;
    align-items: start;
    justify-content: center;
    padding: 0.5rem;
    background: var(--ink);
    pointer-events: none;
    -webkit-user-select: none;
    user-select: none;
  }
</style>
