<script lang="ts">
  import { flushSync, onMount, untrack } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import { playStings } from '$lib/platform/sound/audio';
  import { unlockAudio } from '$lib/platform/sound/audioContext';
  import { MUSIC, readMusic, type MusicFault } from '$lib/platform/sound/music';
  import { changeSettings, CHOICES, settings } from '$lib/storage/settings.svelte';
  import { music } from '$lib/storage/sounds';
  import Segments from '$lib/ui/controls/Segments.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import { startNightSound } from '$lib/voice/nightSound';

  let picker: HTMLInputElement | undefined = $state();
  let kept: string | undefined = $state();
  let fault: { kind: MusicFault | 'unsaved'; name: string } | null = $state(null);
  let busy = $state(false);
  let listening = $state(false);
  let browsed = $state(false);

  const choices = $derived([
    ...CHOICES.nightSound.filter((each) => each !== 'music' || kept),
    'none' as const
  ]);
  type Choice = (typeof choices)[number];
  const chosen: Choice = $derived.by(() => {
    if (!settings.ambience) return 'none';
    return choices.includes(settings.nightSound) ? settings.nightSound : 'rain';
  });

  function choose(choice: Choice): void {
    changeSettings(
      choice === 'none' ? { ambience: false } : { ambience: true, nightSound: choice }
    );
    listening &&= choice !== 'none';
  }

  async function keep({
    currentTarget: input
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> {
    const file = input.files?.[0];
    // Without this, choosing the same file again would fire no change event.
    input.value = '';
    if (!file) return;
    await change(file.name, async () => {
      const read = await readMusic(file);
      if (typeof read === 'string') return read;
      await music.put(read);
      kept = read.name;
      choose('music');
    });
  }

  const remove = (): Promise<void> =>
    change('', async () => {
      await music.delete();
      kept = undefined;
      if (settings.nightSound === 'music') changeSettings({ nightSound: 'rain' });
    });

  async function change(name: string, work: () => Promise<MusicFault | undefined>): Promise<void> {
    [busy, listening, fault] = [true, false, null];
    const kind = await work().catch(() => 'unsaved' as const);
    [busy, fault] = [false, kind ? { kind, name } : null];
  }

  function browse(): void {
    // The picker opens only inside the tap.
    flushSync(() => (browsed = true));
    picker?.click();
  }

  function listen(): void {
    unlockAudio();
    listening = !listening;
  }

  function switchStings(stings: boolean): void {
    changeSettings({ stings });
    if (!stings) return;
    unlockAudio();
    void playStings(['dawn'], settings.volume);
  }

  onMount(
    () =>
      void music.name().then(
        (name) => (kept ??= name),
        () => {}
      )
  );
  $effect(() => {
    void [chosen, settings.volume];
    if (listening) return untrack(startNightSound);
  });
</script>

<section class="panel stack" aria-busy={busy}>
  <h2>{t('settings.sound')}</h2>
  <div class="choices">
    <Segments
      legend={t('settings.ambience')}
      values={choices}
      label={(choice) => t(`night.${choice}`)}
      bind:value={() => chosen, choose}
    />
  </div>
  <div class="row">
    <button class="button" disabled={chosen === 'none'} onclick={listen}>
      {t(listening ? 'night.stop' : 'night.hear')}
    </button>
    <button class="button" disabled={busy} onclick={browse}>{t('music.choose')}</button>
    {#if kept}<button class="button" disabled={busy} onclick={remove}>
        {t('music.remove')}
      </button>{/if}
  </div>
  <!-- No `accept`: iPadOS greys out good sound files under `audio/*`. -->
  {#if browsed}<input type="file" hidden bind:this={picker} onchange={keep} />{/if}
  {#if fault}
    <p class="warning" role="alert">{t(`music.${fault.kind}`, { ...MUSIC, name: fault.name })}</p>
  {/if}
  <p class="hint" aria-live="polite">
    {#if busy}{t('music.reading')}{:else if kept}{t('music.name', { name: kept })}{:else}{t(
        'music.text',
        MUSIC
      )}{/if}
  </p>
  <Switch label={t('settings.stings')} checked={settings.stings} onchange={switchStings} />
</section>

<style>
  .choices :global(.segments > *) {
    flex-basis: 100%;
  }
  .choices :global(.segments label) {
    flex-basis: 30%;
  }
  .button {
    flex: 1 1 auto;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
