<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Sounding from '@lucide/svelte/icons/volume-2';
  import { onDestroy } from 'svelte';
  import { language, t } from '$lib/messages/index.svelte';
  import {
    chooseVoice,
    chosenSpeaker,
    CLIPS,
    isChosenByEar,
    speakersOf
  } from '$lib/voice/choice.svelte';
  import { SoundTest } from '$lib/voice/soundTest.svelte';
  import './radio.css';

  /** A page that has a sound test of its own passes it, so that a new sample stops the last. */
  let { soundTest = new SoundTest() }: { soundTest?: SoundTest } = $props();
  const id = $props.id();
  onDestroy(() => soundTest.stop());

  const speakers = $derived(speakersOf(language()));
  const chosen = $derived(chosenSpeaker(language())?.voice.voiceURI ?? CLIPS);
  const options = $derived([
    { choice: CLIPS, name: t('sound.clips'), about: t('sound.clips.about') },
    ...speakers.map(({ voice, neighbour }) => ({
      choice: voice.voiceURI,
      name: neighbour ? t(`sound.neighbour.${neighbour}`) : t('sound.ofDevice'),
      about: voice.name
    }))
  ]);

  function choose(choice: string): void {
    chooseVoice(language(), choice);
    void soundTest.compare(choice);
  }
</script>

{#if speakers.length > 0 && isChosenByEar(language())}
  <div class="stack voices" role="radiogroup" aria-labelledby={id}>
    <b {id}>{t('sound.pick')}</b>
    {#each options as { choice, name, about } (choice)}
      {const isSounding = $derived(soundTest.sounding === choice)}
      <div class="row">
        <label class="button radio">
          <!-- A tap on the voice that is ticked already is a choice too, and fires no change. -->
          <input
            type="radio"
            name={id}
            checked={choice === chosen}
            onclick={() => choose(choice)}
          />
          {name}
          {#if soundTest.failed.has(choice)}
            <span class="warning">{t('sound.failed')}</span>
          {:else}<span class="hint">{about}</span>{/if}
        </label>
        <button
          class="button hear"
          aria-label={t('record.hear', { line: `${name}, ${about}` })}
          aria-pressed={isSounding}
          onclick={() => soundTest.compare(choice)}
        >
          {#if isSounding}<Sounding />{:else}<Play />{/if}
        </button>
      </div>
    {/each}
  </div>
{:else if speakers.length > 0}
  <label class="row spread">
    {t('sound.voice')}
    <select class="field" value={chosen} onchange={(event) => choose(event.currentTarget.value)}>
      {#each speakers as { voice } (voice.voiceURI)}
        <option value={voice.voiceURI}>{voice.name}</option>
      {/each}
      <option value={CLIPS}>{t('sound.clips')}</option>
    </select>
  </label>
{/if}
{#if chosen !== CLIPS}<p class="hint">{t('sound.deviceVoice')}</p>{/if}

<style>
  select {
    flex: 0 1 14rem;
    width: 0;
    text-overflow: ellipsis;
  }
  .voices {
    gap: 0.35rem;
  }
  .voices .row {
    align-items: stretch;
  }
  .radio {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    align-items: flex-start;
    text-align: start;
  }
  .hear {
    padding: 0;
  }
</style>
