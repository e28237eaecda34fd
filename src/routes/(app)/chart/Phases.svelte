<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { controlName } from './names';
  import type { Viewport } from './viewport.svelte';

  let { viewport, active }: { viewport: Viewport; active: ReadonlySet<string> } = $props();

  function toggle(phase: string): void {
    viewport.toggle(phase);
    viewport.visit(phase);
  }
</script>

<div role="group" aria-label={t('chart.phases')}>
  {#each viewport.phases as phase (phase)}
    <button
      class="button quiet"
      aria-expanded={!viewport.folded.includes(phase)}
      aria-current={active.has(phase) && 'step'}
      onclick={() => toggle(phase)}
    >
      {controlName(phase.split('.').at(-1) ?? '')}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    grid-area: phases;
    padding: 0.25rem;
    overflow-x: auto;
  }
  button {
    flex: none;
    gap: 0.3rem;
    padding-inline: clamp(0.25rem, 1vw, 0.55rem);
    font-size: clamp(0.8rem, 2vw, 0.9rem);
    outline-offset: -3px;
  }
  button::before {
    width: 0.35rem;
    height: 0.35rem;
    border: solid var(--muted);
    border-width: 0 2px 2px 0;
    content: '';
    rotate: -45deg;
  }
  [aria-expanded='true']::before {
    rotate: 45deg;
    translate: 0 -2px;
  }
  [aria-current='step'] {
    color: var(--gold);
    text-decoration: underline 2px;
    text-underline-offset: 0.4em;
  }
</style>
