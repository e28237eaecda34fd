<script lang="ts">
  import { onDestroy } from 'svelte';
  import { resolve } from '$app/paths';
  import { changeSettings, RANGES, settings } from '$lib/storage/settings.svelte';
  import { SoundTest } from '$lib/voice/soundTest.svelte';
  import { RULE_SETS } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { clock } from '$lib/messages/phrases';
  import ClipStatus from '$lib/ui/pages/ClipStatus.svelte';
  import DimRoom from '$lib/ui/controls/DimRoom.svelte';
  import LanguageSelect from '$lib/ui/controls/LanguageSelect.svelte';
  import PaceChoice from '$lib/ui/controls/PaceChoice.svelte';
  import Page from '$lib/ui/pages/Page.svelte';
  import Stepper from '$lib/ui/controls/Stepper.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import VoiceChoice from '$lib/ui/controls/VoiceChoice.svelte';
  import Volume from '$lib/ui/controls/Volume.svelte';
  import HabitsSection from './HabitsSection.svelte';
  import InspectorSection from './InspectorSection.svelte';
  import SoundSection from './SoundSection.svelte';
  import YourGames from './YourGames.svelte';

  const TIMERS = ['discussionSeconds', 'speechSeconds', 'defenceSeconds', 'turnSeconds'] as const;
  const SWITCHES = ['hostVoice', 'readNews'] as const;
  const switches = [
    ...SWITCHES.map((id) => [id, `settings.${id}`] as const),
    ...RULE_SETS.flatMap(({ customs }) => Object.entries(customs))
  ];

  const soundTest = new SoundTest();
  let imports = $state(0);
  let tested = $state(false);
  onDestroy(() => soundTest.stop());

  function test(): void {
    tested = true;
    void soundTest.check();
  }
</script>

<Page title={t('settings.title')} wide>
  <div class="sections">
    <section class="panel stack">
      <div class="row spread">
        <h2>{t('settings.language')}</h2>
        <LanguageSelect alone />
      </div>
      <p class="hint">{t('settings.translated')}</p>
    </section>

    <section class="panel"><DimRoom /></section>

    <HabitsSection />

    <section class="panel stack">
      <h2>{t('settings.timers')}</h2>
      {#each TIMERS as timer (timer)}
        <div class="row spread">
          {t(`settings.${timer}`)}
          <Stepper
            label={t(`settings.${timer}`)}
            value={settings[timer]}
            {...RANGES[timer]}
            onchange={(seconds) => changeSettings({ [timer]: seconds })}
          >
            <output>{clock(settings[timer])}</output>
          </Stepper>
        </div>
      {/each}
      <PaceChoice />
    </section>

    <section class="panel stack">
      <h2>{t('settings.voice')}</h2>
      <div>
        <Volume />
        {#each switches as [name, label] (label)}
          <Switch
            label={t(label)}
            checked={settings[name] === true}
            onchange={(on) => changeSettings({ [name]: on })}
          />
        {/each}
      </div>
      <VoiceChoice {soundTest} />
      {#if soundTest.silent}<p class="warning" role="alert">{t('sound.silent')}</p>{/if}
      {#if settings.hostVoice || tested || soundTest.silent}<ClipStatus />{/if}
      <div class="row">
        <button class="button" onclick={test}>{t('sound.title')}</button>
        <a class="button" href={resolve('/recordings/')}>{t('settings.record')}</a>
      </div>
    </section>

    <!-- An import may bring music, so it recreates this section, which reads the music only once. -->
    {#key imports}<SoundSection />{/key}

    <YourGames onimport={() => imports++} />

    <section class="panel stack">
      <h2>{t('check.title')}</h2>
      <p class="hint">{t('check.text')}</p>
      <a class="button" href={resolve('/settings/check/')}>{t('check.open')}</a>
    </section>

    <InspectorSection />

    <section class="panel stack">
      <h2>{t('settings.about')}</h2>
      <p>{t('settings.privacy')}</p>
      <p class="hint">{t('settings.credits')}</p>
      <a class="button" href={resolve('/settings/notices/')}>{t('notices.title')}</a>
    </section>
  </div>
</Page>

<style>
  .sections {
    columns: 24rem 2;
    column-gap: 0.75rem;
  }
  .sections > :global(*) {
    margin-bottom: 0.75rem;
    break-inside: avoid;
  }
</style>
