<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { language, t } from '$lib/messages/index.svelte';
  import { LANGUAGES } from '$lib/messages/languages';
  import { asking } from '$lib/platform/question.svelte';
  import { LONGEST_SECONDS } from '$lib/platform/sound/takes';
  import { localDate } from '$lib/platform/time';
  import { recordings } from '$lib/storage/sounds';
  import { saveFile } from '$lib/transfer/export';
  import type { LineRecorder } from '$lib/voice/lineRecorder.svelte';
  import {
    LIMITS,
    readRecordings,
    writeRecordings,
    type RecordingSet
  } from '$lib/voice/recordingsFile';

  let { recorder }: { recorder: LineRecorder } = $props();
  let picker: HTMLInputElement | undefined = $state();
  let busy = $state(false);
  let news = $state('');
  let warning = $state('');

  async function run(work: () => Promise<void>): Promise<void> {
    [busy, news, warning] = [true, '', ''];
    await recorder.discard();
    await work().catch(() => (warning = t('record.notKept')));
    busy = false;
  }

  async function exportAll(): Promise<void> {
    const takes = await recordings.all(language());
    const { bytes, leftOut } = await writeRecordings({ language: language(), takes });
    if (leftOut > 0) warning = t('voiceFile.leftOut', { leftOut });
    if (leftOut === takes.size) return;
    const name = `mafia-voice-${language()}-${localDate()}.zip`;
    await saveFile(new File([bytes], name, { type: 'application/zip' }));
  }

  async function keep({ language: spoken, takes }: RecordingSet, kept: string[]): Promise<void> {
    const added = [...takes].filter(([phrase]) => !kept.includes(phrase));
    await recordings.putAll(spoken, added);
    await recorder.list();
    const values = { added: added.length, spoken: LANGUAGES[spoken] };
    news = t(spoken === language() ? 'voiceFile.added' : 'voiceFile.addedElsewhere', values);
  }

  async function importAll(file: File): Promise<void> {
    const read = await readRecordings(file);
    if ('fault' in read) {
      const values = { part: read.part ?? '', megabytes: LIMITS.file, seconds: LONGEST_SECONDS };
      warning = t([`voiceFile.${read.fault}`, 'voiceFile.unchanged'], values);
      return;
    }
    const both = (await recordings.phrases(read.language)).filter((key) => read.takes.has(key));
    let keepsMine = false;
    const question = {
      title: t('voiceFile.replaceTitle'),
      text: t('voiceFile.replaceText', { both: both.length, total: read.takes.size }),
      yes: t('voiceFile.replace'),
      otherwise: { label: t('voiceFile.keepMine'), run: () => (keepsMine = true) }
    };
    // While it waits for an answer, the page is not busy.
    busy = false;
    const takesAll = both.length === 0 || (await asking.ask(question));
    busy = true;
    if (takesAll || keepsMine) await keep(read, takesAll ? [] : both);
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    // Without this, choosing the same file again would fire no change event.
    input.value = '';
    if (file) void run(() => importAll(file));
  }
</script>

<section class="panel stack" aria-busy={busy}>
  <h2>{t('voiceFile.title')}</h2>
  <p class="hint">{t('voiceFile.text')}</p>
  <div class="row">
    <button
      class="button"
      disabled={busy || recorder.recorded.length === 0}
      onclick={() => run(exportAll)}
    >
      <Download size={20} />{t('voiceFile.export')}
    </button>
    <button class="button" disabled={busy} onclick={() => picker?.click()}>
      <Upload size={20} />{t('voiceFile.import')}
    </button>
  </div>
  <!-- No `accept`: messengers rename files, and iPadOS greys out what it does not recognise. -->
  <input type="file" hidden bind:this={picker} onchange={choose} />
  {#if warning}<p class="warning" role="alert">{warning}</p>{/if}
  <p role="status" class={{ unseen: !news && !busy }}>{busy ? t('voiceFile.busy') : news}</p>
</section>

<style>
  .button {
    flex: 1 1 auto;
  }
</style>
