<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Menu from '@lucide/svelte/icons/menu';
  import Pause from '@lucide/svelte/icons/pause';
  import Redo from '@lucide/svelte/icons/redo-2';
  import StepBack from '@lucide/svelte/icons/step-back';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Volume from '@lucide/svelte/icons/volume-2';
  import { goBack } from '$lib/play/changes';
  import { t } from '$lib/messages/index.svelte';
  import Emblem from '$lib/ui/Emblem.svelte';
  import { phaseName } from '$lib/ui/words';
  import { mayUndo } from '$lib/views/allowed';
  import { calendarAt } from '$lib/views/host';
  import { getBoard } from './board.svelte';
  import Marks from './Marks.svelte';

  const board = getBoard();
  const { game } = board;

  const table = $derived(game.table);
  const alive = $derived(table.seats.filter(({ death }) => !death).length);
  const calendar = $derived(calendarAt(game.snapshot, 4));
  const mayGoBack = $derived(goBack(game.live) !== null);
  const undoable = $derived(mayUndo(game.live));
  const redoable = $derived(
    game.live.progress.redo.length > 0 && !(game.byTablet && table.phase === 'night')
  );
</script>

<header>
  <!-- The tablet's night runs on by itself, so it is paused first: the menu is on the cover. -->
  {#if game.byTablet && table.phase === 'night'}
    <button class="button icon" aria-label={t('menu.pause')} onclick={() => game.pause()}>
      <Pause />
    </button>
  {:else}
    <button class="button icon" aria-label={t('bar.menu')} onclick={() => (board.dialog = 'menu')}>
      <Menu />
    </button>
  {/if}
  <div class="title">
    <h1>{phaseName(table)}</h1>
    <span class="hint">{t('bar.alive', { alive, players: table.seats.length })}</span>
  </div>
  <div class="marks"><Marks /></div>

  {#if calendar.length > 0}
    <button class="button quiet calendar" onclick={() => (board.dialog = 'calendar')}>
      <span class="unseen">{t('calendar.title')}</span>
      {#each calendar as { night, roles } (night)}
        <span class="night-of" aria-hidden="true">
          <b>{night}</b>{#each roles as role (role)}<Emblem of={role} size="1.15rem" />{/each}
        </span>
      {/each}
    </button>
  {/if}

  <!-- Asking for a repeat in a timed turn would tell the sleepers that somebody is awake. -->
  {#if game.narrator.speaks && !(game.byTablet && (table.timed || table.scene === 'sleep'))}
    <button class="button icon" aria-label={t('bar.repeat')} onclick={() => game.narrator.repeat()}>
      <Volume />
    </button>
  {/if}
  {#if !game.byTablet}
    <button
      class="button icon back"
      aria-label={t('bar.back')}
      disabled={!mayGoBack}
      onclick={() => game.change(goBack, game.key)}
    >
      <StepBack />
    </button>
  {/if}
  <button
    class="button icon"
    aria-label={t('bar.undo')}
    disabled={!undoable && !mayGoBack}
    onclick={() => (undoable ? game.undo() : game.change(goBack, game.key))}
  >
    <Undo />
  </button>
  <button
    class="button icon"
    aria-label={t('bar.redo')}
    disabled={!redoable}
    onclick={() => game.redo()}
  >
    <Redo />
  </button>
  {#if !game.byTablet && table.phase !== 'deal' && table.phase !== 'end'}
    <button class="button secrets" onclick={() => (game.secretsShown = !game.secretsShown)}>
      {#if game.secretsShown}<EyeOff size={20} />{:else}<Eye size={20} />{/if}
      <span>{t(game.secretsShown ? 'bar.hide' : 'bar.show')}</span>
    </button>
  {/if}
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    min-height: 3.5rem;
    padding: max(0.25rem, env(safe-area-inset-top)) 0.6rem 0.25rem 0.25rem;
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.75rem;
    align-items: baseline;
  }
  h1 {
    font-size: 1.75rem;
  }
  .marks {
    flex: 1 1 0;
    padding-inline: 0.4rem;
  }
  .calendar {
    gap: 0.25rem;
    padding-inline: 0.25rem;
  }
  .night-of {
    display: flex;
    gap: 0.15rem;
    align-items: center;
    padding: 0.35rem 0.45rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--panel);
    color: var(--muted);
    font-size: 0.85rem;
  }
  .night-of b {
    margin-right: 0.15rem;
  }
  .night-of:nth-of-type(2) {
    border-color: var(--gold);
    color: var(--gold);
  }
  .secrets {
    padding-inline: 0.75rem;
    font-size: 0.9rem;
  }
  @media (width < 66rem) {
    .secrets span {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .title {
      flex-direction: column;
    }
    h1 {
      font-size: 1.45rem;
    }
    .hint {
      font-size: 0.75rem;
      line-height: 1.1;
    }
  }
  /* On a phone the calendar and Back are in the menu. */
  @media (width < 46rem) {
    .calendar,
    .back {
      display: none;
    }
    .title {
      flex: 1 1 5rem;
    }
    h1 {
      font-size: 1.25rem;
    }
    .marks {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
