<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { t } from '$lib/messages/index.svelte';
  import { unlockAudio } from '$lib/platform/sound/audioContext';
  import { getBoard } from '$lib/play/board.svelte';
  import LeaveButton from '$lib/ui/town/LeaveButton.svelte';
  import Square from '$lib/ui/town/Square.svelte';
  import TownRing from '$lib/ui/town/TownRing.svelte';
  import TownScreen from '$lib/ui/town/TownScreen.svelte';
  import Scene from '../frame/Scene.svelte';
  import { mirroring } from './mirroring.svelte';

  // This replaces every other screen of the game, and has no bar, menu or notebook that could lead to a secret.
  const board = getBoard();
  const table = $derived(board.table);
  const use = $derived(board.is('seats') && !board.is('showingCard') ? board.mirrorUse : 'secret');
  const isPlaying = $derived(board.is('playing'));
  const isPublic = $derived(!board.is('stepSecret'));
  const runs = $derived(use === 'run' && isPlaying && isPublic);
  const goesOnAlone = $derived(board.step.kind === 'announcement' && !board.step.onward);

  // Nobody can answer a secret step on a mirrored screen, so the game pauses until mirroring ends.
  $effect(() => {
    if (use === 'secret' && isPlaying) board.send({ type: 'pause' });
    if (!isPublic) board.send({ type: 'hideSecrets' });
    board.dialog = board.notebook = null;
  });

  function resume(): void {
    unlockAudio();
    board.send({ type: 'resume' });
  }
</script>

<TownScreen {table}>
  {#snippet tools()}
    {#if use !== 'secret'}
      <button
        class="button icon"
        aria-label={t('bar.undo')}
        disabled={!board.can({ type: 'undo' })}
        onclick={() => board.send({ type: 'undo' })}
      >
        <Undo />
      </button>
      <LeaveButton onleave={mirroring.stop} />
    {/if}
  {/snippet}
  <TownRing
    {table}
    picker={runs ? board.picker : null}
    ontap={(seat) => board.send({ type: 'tapSeat', seat })}
  >
    {#if runs}
      {#key board.renderKey}<Scene view={board.step} />{/key}
    {:else}
      <div class="step">
        {#if use === 'secret'}
          <div class="stop stack" role="alert">
            <h2>{t('mirror.secretTitle')}</h2>
            <p>{t('mirror.secretText')}</p>
          </div>
          <LeaveButton main onleave={mirroring.stop} />
        {:else}
          <Square {table} seconds={null} />
          {#if !isPlaying}
            <button class="button main" onclick={resume}>{t('home.resume')}</button>
          {:else if use === 'tell' && table.prompt !== 'cards' && !goesOnAlone}
            <button class="button main" onclick={() => board.send({ type: 'next' })}>
              {t(table.prompt === 'winners' ? 'end.reveal' : 'stage.next')}
            </button>
          {/if}
        {/if}
      </div>
    {/if}
  </TownRing>
</TownScreen>

<style>
  .step {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    padding: 0.5rem;
  }
  .step > :global(.main) {
    flex: none;
    align-self: center;
    width: min(26rem, 100%);
  }
  h2 {
    font-size: min(2.5rem, 7vw);
  }
  .stop {
    flex: 1;
    justify-content: center;
    padding-bottom: 0.75rem;
    text-align: center;
  }
</style>
