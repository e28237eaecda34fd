<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';

  /** Wraps a timer's digits. They act as a start button only while the timer waits, so a late tap does nothing. */
  let { children }: { children: Snippet } = $props();

  const board = getBoard();
  const waiting = $derived(board.is('timerWaiting'));
</script>

<div class={{ waiting }}>
  {@render children()}
  {#if waiting}
    <button aria-label={t('timer.startNow')} onclick={() => board.send({ type: 'startTimer' })}
    ></button>
  {/if}
</div>

<style>
  div {
    position: relative;
  }
  .waiting {
    color: var(--muted);
  }
  button {
    position: absolute;
    inset: 50% -0.25rem auto;
    width: calc(100% + 0.5rem);
    height: max(100%, var(--target));
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    background: none;
    translate: 0 -50%;
    cursor: pointer;
  }
</style>
