<script lang="ts">
  import type { Pause } from '$lib/play/game.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { unlockAudio } from '$lib/platform/audioContext';
  import ClipStatus from '$lib/ui/ClipStatus.svelte';
  import Cover from '$lib/ui/Cover.svelte';
  import { phaseName } from '$lib/ui/words';
  import { getBoard } from './board.svelte';
  import Marks from './Marks.svelte';

  let { reason }: { reason: Pause } = $props();
  const board = getBoard();
  const { game } = board;

  function resume(): void {
    unlockAudio();
    game.play();
  }
</script>

<Cover title={t(`cover.${reason}`)} night={game.table.phase === 'night'}>
  <p class="eyebrow">{t(`rules.${game.table.rules}`)} · {phaseName(game.table)}</p>
  {#if reason === 'noVoice'}
    <p>{t('cover.noVoiceText')}</p>
    <ClipStatus />
  {:else if game.byTablet && game.table.scene === 'turn'}
    <p>{t('cover.night')}</p>
  {/if}
  <Marks />
  <button class="button main" onclick={resume}>{t('home.resume')}</button>
  <button class="button" onclick={() => (board.dialog = 'menu')}>{t('bar.menu')}</button>
</Cover>
