<script lang="ts">
  import { onMount } from 'svelte';
  import { voice } from '$lib/voice/voice.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { unlockAudio } from '$lib/platform/audioContext';
  import ClipStatus from '$lib/ui/ClipStatus.svelte';
  import Cover from '$lib/ui/Cover.svelte';
  import Volume from '$lib/ui/Volume.svelte';
  import { getBoard } from './board.svelte';

  const board = getBoard();
  let silent = $state(false);
  let playing = new AbortController();

  async function play(): Promise<void> {
    unlockAudio();
    playing.abort();
    playing = new AbortController();
    silent = !(await voice.say([{ say: 'say.soundCheck' }], playing.signal));
  }

  onMount(() => {
    void play();
    return () => playing.abort();
  });
</script>

<Cover title={t('sound.title')}>
  <p>{t('sound.text')}</p>
  <div class="panel stack">
    <p class="display">{t('say.soundCheck')}</p>
    <Volume />
    <ClipStatus />
    {#if silent}<p class="warning" role="alert">{t('sound.silent')}</p>{/if}
    <div class="row centred">
      <button class="button" onclick={() => board.send({ type: 'close' })}>
        {t('common.back')}
      </button>
      <button class="button" onclick={play}>{t('sound.test')}</button>
    </div>
  </div>
  <button class="button main" onclick={() => board.next()}>{t('sound.heard')}</button>
</Cover>

<style>
  .panel {
    width: min(28rem, 100%);
  }
  .display {
    font-size: 1.5rem;
  }
</style>
