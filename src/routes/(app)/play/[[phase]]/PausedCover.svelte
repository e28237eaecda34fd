<script lang="ts">
  import { gameName } from '$lib/messages/keys';
  import { t } from '$lib/messages/index.svelte';
  import { unlockAudio } from '$lib/platform/audioContext';
  import ClipStatus from '$lib/ui/ClipStatus.svelte';
  import Cover from '$lib/ui/Cover.svelte';
  import { phaseName } from '$lib/ui/words';
  import { goesRound, mayChangeWay } from '$lib/views/passing';
  import { getBoard } from './board.svelte';
  import Marks from './Marks.svelte';

  const board = getBoard();
  const { table } = $derived(board);
  const reason = $derived(
    (['noChoice', 'noVoice'] as const).find((covered) =>
      board.session.matches({ seated: { cover: { covered } } })
    ) ?? 'away'
  );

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
    {#if mayChangeWay(board.live) && !goesRound(board.live)}
      <button class="button" onclick={() => board.answer({ type: 'record.changeWay' })}>
        {t('menu.passRound')}
      </button>
    {/if}
  {:else if board.byTablet && table.prompt === 'turn'}
    <p>{t('cover.night')}</p>
  {/if}
  <Marks />
  <button class="button main" onclick={resume}>{t('home.resume')}</button>
  <button class="button" onclick={() => (board.dialog = 'menu')}>{t('bar.menu')}</button>
</Cover>
