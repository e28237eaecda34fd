<script lang="ts">
  import Mic from '@lucide/svelte/icons/mic';
  import Square from '@lucide/svelte/icons/square';
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import type { Phrase } from '$lib/voice/pieces';
  import LineRow from '../LineRow.svelte';
  import Problems from '../Problems.svelte';
  import { Studio } from '../studio';

  let { lines, back }: { lines: readonly Phrase[]; back: '/setup/' | '/recordings/' } = $props();
  const studio = new Studio();
  const { recorder } = studio;
  let isListed = $state(false);
  let isKeeping = $state(false);
  let skipped: readonly string[] = $state([]);
  /** The line that was recorded or skipped last. It stays in sight, to be heard or recorded again. */
  let previous: Phrase | undefined = $state.raw();

  const missing = $derived(
    lines.filter(({ key }) => !recorder.recorded.includes(key) || recorder.inaudible.has(key))
  );
  const counts = $derived({ recorded: lines.length - missing.length, total: lines.length });
  const line = $derived(missing.find(({ key }) => !skipped.includes(key)));
  const isRecording = $derived(!!line && recorder.recording === line.key);
  const shown = $derived(line ? (previous ? [previous] : []) : lines);

  async function keep(said: Phrase): Promise<void> {
    isKeeping = true;
    if (await recorder.stop()) previous = said;
    isKeeping = false;
  }

  function skip(left: Phrase): void {
    [skipped, previous, recorder.problem] = [[...skipped, left.key], left, null];
  }

  onMount(() => void recorder.list().then(() => (isListed = true)));
</script>

{#if isListed}
  <section class="panel stack guide">
    <label class="stack hint">
      {t('record.count', counts)}
      <progress value={counts.recorded} max={counts.total}></progress>
    </label>
    <div class="stack words" aria-live="polite">
      {#if line}
        <p class={['eyebrow', { listening: isRecording && recorder.isListening }]}>
          {t(isRecording && recorder.isListening ? 'tonight.speak' : 'tonight.next')}
        </p>
        <p class="display"><bdi>{line.text}</bdi></p>
        {#if line.text.includes('…')}<p class="hint">{t('record.gaps')}</p>{/if}
      {:else}
        <p class="display">{t(missing.length > 0 ? 'tonight.partly' : 'tonight.done')}</p>
        <p class="hint">{t('tonight.rest')}</p>
      {/if}
    </div>
    {#if line}
      <button
        class="button main"
        disabled={isKeeping || (isRecording && !recorder.isListening)}
        onclick={() => (isRecording ? keep(line) : studio.record(line.key))}
      >
        {#if isRecording}<Square fill="var(--blood)" />{:else}<Mic />{/if}
        {t(isRecording ? 'tonight.stop' : 'tonight.record')}
      </button>
      <button
        class="button quiet"
        disabled={isKeeping}
        onclick={() => (isRecording ? recorder.discard() : skip(line))}
      >
        {t(isRecording ? 'record.discard' : 'tonight.skip')}
      </button>
    {:else}
      <a class="button main" href={resolve(back)}>{t('tonight.finish')}</a>
    {/if}
  </section>
  <Problems {studio} />
  {#if shown.length > 0}
    <section class="panel">
      <p class="eyebrow">{t(line ? 'tonight.previous' : 'tonight.review')}</p>
      <ul>
        {#each shown as phrase (phrase.key)}<LineRow {phrase} {studio} />{/each}
      </ul>
    </section>
  {/if}
{/if}

<style>
  .guide {
    text-align: center;
  }
  label {
    gap: 0.25rem;
  }
  progress {
    width: 100%;
    accent-color: var(--gold);
  }
  /* The height is fixed, so that the button stays under the finger from line to line. */
  .words {
    justify-content: center;
    min-height: 14rem;
  }
  .display {
    font-size: clamp(1.6rem, 5vmin, 2.5rem);
  }
  .listening {
    color: var(--killers);
  }
  .guide .button {
    align-self: center;
    width: min(26rem, 100%);
  }
  ul {
    padding: 0;
  }
</style>
