<script lang="ts">
  import Volume from '@lucide/svelte/icons/volume-2';
  import { onDestroy } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import { unlockAudio } from '$lib/platform/sound/audioContext';
  import { wait } from '$lib/platform/time';
  import { NUMBERS } from '$lib/views/hosting/judge';
  import { voice } from '$lib/voice/voice.svelte';
  import { getBoard } from '$lib/play/board.svelte';

  /** Milliseconds per number: enough to raise a hand and lower it before the next. */
  const BEAT = 1500;

  const board = getBoard();
  const numbers = $derived(NUMBERS.slice(0, board.table.seats.length));
  let reached = $state(0);
  let counting: AbortController | undefined;

  /** Counts the seats off for the judge. The count decides nothing, so it is not saved. */
  async function count(aloud: boolean): Promise<void> {
    counting?.abort();
    const { signal } = (counting = new AbortController());
    if (aloud) unlockAudio();
    for (const [index, say] of numbers.entries()) {
      if (signal.aborted) return;
      reached = index + 1;
      await Promise.all([wait(BEAT, signal), aloud && voice.say([{ say }], signal)]);
    }
  }

  onDestroy(() => counting?.abort());
</script>

<div class="count">
  <button class="button" onclick={() => count(false)}>{t('judge.count')}</button>
  <p class={['display', { idle: reached === 0 }]} role="timer">
    {reached || `1–${numbers.length}`}
  </p>
  <button class="button" onclick={() => count(true)}>
    <Volume size={20} />{t('judge.countAloud')}
  </button>
</div>

<style>
  .count {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 0.5rem;
    align-items: center;
  }
  .button {
    gap: 0.25rem;
    padding-inline: 0.6rem;
  }
  p {
    --size: clamp(4.5rem, 18vmin, 10rem);
    width: calc(var(--size) * 1.2);
    color: var(--gold);
    font-size: var(--size);
    font-variant-numeric: lining-nums;
    line-height: var(--size);
    white-space: nowrap;
  }
  .idle {
    color: var(--muted);
    font-size: calc(var(--size) / 2);
  }
</style>
