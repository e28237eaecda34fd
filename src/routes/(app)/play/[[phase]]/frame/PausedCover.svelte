<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { gameName } from '$lib/messages/keys';
  import { unlockAudio } from '$lib/platform/sound/audioContext';
  import { getBoard } from '$lib/play/board.svelte';
  import ClipStatus from '$lib/ui/pages/ClipStatus.svelte';
  import Cover from '$lib/ui/pages/Cover.svelte';
  import { phaseName } from '$lib/messages/text/words';
  import Marks from './Marks.svelte';

  const board = getBoard();
  const { table } = $derived(board);
  const reason = $derived(board.is('noVoice') ? 'noVoice' : 'away');

  function resume(): void {
    unlockAudio();
    board.send({ type: 'resume' });
  }
</script>

<Cover title={t(`cover.${reason}`)} night={table.phase === 'night'}>
  <p class="eyebrow">{t(gameName(table.rules))} · {phaseName(table)}</p>
  {#if reason === 'noVoice'}
    <p>{t('cover.noVoiceText')}</p>
    <ClipStatus />
    {#if board.is('called') && board.can({ type: 'changeWay' })}
      <button class="button" onclick={() => board.send({ type: 'changeWay' })}>
        {t('cover.passRound')}
      </button>
    {/if}
  {:else if board.isAsleep && table.prompt === 'turn'}
    <p>{t('cover.night')}</p>
  {/if}
  <Marks />
  <button class="button main" onclick={resume}>{t('home.resume')}</button>
  {#if table.phase === 'night'}
    <button class="button" onclick={() => (board.dialog = 'leavers')}>{t('leaver.menu')}</button>
  {/if}
  <button class="button" onclick={() => (board.dialog = 'menu')}>{t('bar.menu')}</button>
</Cover>
