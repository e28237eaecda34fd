<script lang="ts">
  import { onMount } from 'svelte';
  import { SoundTest } from '$lib/voice/soundTest.svelte';
  import { t } from '$lib/messages/index.svelte';
  import ClipStatus from '$lib/ui/pages/ClipStatus.svelte';
  import Cover from '$lib/ui/pages/Cover.svelte';
  import VoiceChoice from '$lib/ui/controls/VoiceChoice.svelte';
  import Volume from '$lib/ui/controls/Volume.svelte';
  import { getBoard } from '$lib/play/board.svelte';

  const board = getBoard();
  const soundTest = new SoundTest();
  const play = (): void => void soundTest.check();
  /** Only a listener can tell that nothing was heard, because in silent mode a sound still seems to play. */
  let unheard = $state(false);

  onMount(() => {
    play();
    return () => soundTest.stop();
  });
</script>

<Cover title={t('sound.ask')}>
  {#if unheard}
    <p class="warning" role="alert">{t('sound.advice')}</p>
  {:else}
    <p>{t('sound.text')}</p>
  {/if}
  <div class="panel stack">
    <p class="display">{t('say.soundCheck')}</p>
    <Volume />
    <VoiceChoice {soundTest} />
    {#if soundTest.silent}<p class="warning" role="alert">{t('sound.silent')}</p>{/if}
    <ClipStatus />
    <div class="row centred">
      <button class="button" onclick={() => board.send({ type: 'close' })}>
        {t('common.back')}
      </button>
      <button class="button" onclick={play}>{t('sound.test')}</button>
    </div>
  </div>
  <div class="panel row centred answers">
    <button class="button" onclick={() => (unheard = true)}>{t('sound.unheard')}</button>
    <button class="button main" onclick={() => board.send({ type: 'next' })}>
      {t('sound.heard')}
    </button>
  </div>
</Cover>

<style>
  .panel {
    width: min(28rem, 100%);
  }
  /* A list of voices needs the picture's room, and can still make the page taller than the screen. */
  :global(.cover:has(.voices) > div:first-child) {
    display: none;
  }
  .answers {
    position: sticky;
    bottom: env(safe-area-inset-bottom);
    padding: 0.5rem;
  }
  .row > .main {
    min-width: 0;
  }
  .display {
    font-size: 1.5rem;
  }
</style>
