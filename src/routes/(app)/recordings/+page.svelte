<script lang="ts">
  import Mic from '@lucide/svelte/icons/mic';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import { SoundTest } from '$lib/voice/soundTest.svelte';
  import { LineRecorder } from '$lib/voice/lineRecorder.svelte';
  import { rolePhrase, linesToRecord, type LineToRecord } from '$lib/voice/pieces';
  import { KeptRoles } from '$lib/setup/keptRoles.svelte';
  import { cardsFor, EDITED_GAME } from '$lib/setup/ownRoles';
  import { messages, t } from '$lib/messages/index.svelte';
  import NoVoice from '$lib/ui/pages/NoVoice.svelte';
  import Page from '$lib/ui/pages/Page.svelte';

  const recorder = new LineRecorder();
  const soundTest = new SoundTest();
  const kept = new KeptRoles();
  const lines: LineToRecord[] = $derived([
    ...(EDITED_GAME ? cardsFor(EDITED_GAME, kept.all) : []).map(rolePhrase),
    ...linesToRecord(
      messages(),
      (key) => recorder.recorded.includes(key) || recorder.former.has(key)
    )
  ]);
  // A deleted role's recording stays, in case the role is brought back.
  const recorded = $derived(lines.filter(({ key }) => recorder.recorded.includes(key)).length);

  onMount(() => {
    void recorder.list();
    void kept.load();
    return leave;
  });

  /** Leaving discards a recording in progress, so that one cut short never replaces a good one. */
  function leave(): void {
    soundTest.stop();
    void recorder.discard();
  }

  function record(key: string): void {
    soundTest.stop();
    void recorder.record(key);
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden && leave()} />

<Page title={t('record.title')} back="/settings/">
  <p>{t('record.text')}</p>
  <p>{t('record.gaps')}</p>
  <p class="hint">{t('record.count', { recorded, total: lines.length })}</p>
  {#if recorder.problem || soundTest.silent}
    <div class="panel stack problem">
      {#if recorder.problem}<p class="warning" role="alert">{t(recorder.problem)}</p>{/if}
      {#if soundTest.silent}<NoVoice />{/if}
    </div>
  {/if}
  <ul class="panel">
    {#each lines as phrase (phrase.key)}
      {const { key, text: line } = $derived(phrase)}
      {const own = $derived(recorder.recorded.includes(key))}
      <li>
        <p>
          <bdi>{phrase.earlier ? t('record.earlier', { line }) : line}</bdi>
          {#if own && recorder.inaudible.has(key)}
            <span class="row warning">{t('record.inaudible')}</span>
          {:else if own}<span class="eyebrow">{t('record.own')}</span>{/if}
          {#if recorder.former.has(key) && recorder.recording !== key}
            <span class="row hint" role="status">
              {t(own ? 'record.replaced' : 'record.deleted')}
              <button
                class="button"
                aria-label={t('record.undo', { line })}
                onclick={() => recorder.undo(key)}
              >
                {t('record.restore')}
              </button>
            </span>
          {/if}
        </p>
        {#if recorder.recording === key}
          <button
            class="button icon"
            aria-label={t('record.discard')}
            onclick={() => recorder.discard()}
          >
            <X />
          </button>
        {:else if own}
          <button
            class="button icon"
            aria-label={t('record.delete', { line })}
            onclick={() => recorder.delete(key)}
          >
            <Trash />
          </button>
        {/if}
        <button
          class="button icon"
          aria-label={t('record.hear', { line })}
          disabled={recorder.recording !== null || (phrase.earlier && !own)}
          onclick={() => soundTest.play(phrase)}
        >
          <Play />
        </button>
        <button
          class="button icon"
          aria-pressed={recorder.recording === key}
          disabled={phrase.earlier}
          aria-label={recorder.recording === key ? t('record.stop') : t('record.start', { line })}
          onclick={() => (recorder.recording === key ? recorder.stop() : record(key))}
        >
          {#if recorder.recording === key}<Square fill="var(--killers)" />{:else}<Mic />{/if}
        </button>
      </li>
    {/each}
  </ul>
</Page>

<style>
  ul {
    padding-block: 0.25rem;
  }
  li {
    display: flex;
    align-items: center;
    padding-block: 0.15rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li p {
    flex: 1;
  }
  .problem {
    position: sticky;
    top: 0.5rem;
    z-index: 1;
  }
</style>
