<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Menu from '@lucide/svelte/icons/menu';
  import Notebook from '@lucide/svelte/icons/notebook-text';
  import Pause from '@lucide/svelte/icons/pause';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Volume from '@lucide/svelte/icons/volume-2';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import { phaseName } from '$lib/messages/text/words';
  import Sides from '../host/Sides.svelte';
  import Marks from './Marks.svelte';

  let { notice }: { notice: string } = $props();

  const board = getBoard();

  const table = $derived(board.table);
  const alive = $derived(table.seats.filter(({ dead }) => !dead).length);
  const calendar = $derived(board.calendar.slice(0, 4));
  const secrets = $derived(board.is('allRoles'));
</script>

<header>
  <!-- A night without a host runs by itself, so this button pauses it. The pause cover has the menu. -->
  {#if board.isDark}
    <button
      class="button icon"
      aria-label={t('menu.pause')}
      onclick={() => board.send({ type: 'pause' })}
    >
      <Pause />
    </button>
  {:else}
    <button class="button icon" aria-label={t('bar.menu')} onclick={() => (board.dialog = 'menu')}>
      <Menu />
    </button>
  {/if}
  <div class="about">
    <div class="title">
      <h1>{phaseName(table)}</h1>
      {#if secrets}<Sides />{:else}
        <span class="hint">{t('bar.alive', { alive, players: table.seats.length })}</span>
      {/if}
      {#if notice}<p class="notice" aria-hidden="true"><span>{notice}</span></p>{/if}
    </div>
    <div class="marks"><Marks /></div>
  </div>

  {#if calendar.length > 0}
    <button class="button quiet calendar" onclick={() => (board.dialog = 'calendar')}>
      <span class="unseen">{t('calendar.title')}</span>
      {#each calendar as { night, roles } (night)}
        <span class="night-of" aria-hidden="true">
          <b>{night}</b>{#each roles as role (role.id)}<Emblem
              of={role.emblem}
              size="1.15rem"
            />{/each}
        </span>
      {/each}
    </button>
  {/if}

  {#if board.can({ type: 'repeat' })}
    <button
      class={['button icon', { spare: board.is('hosted') }]}
      aria-label={t('bar.repeat')}
      onclick={() => board.send({ type: 'repeat' })}
    >
      <Volume />
    </button>
  {/if}
  <!-- Redo comes first, so that Undo stays under the finger when Redo appears. -->
  {#if board.can({ type: 'redo' })}
    <button class="button quiet labelled" onclick={() => board.send({ type: 'redo' })}>
      <Redo size={20} />{t('bar.redo')}
    </button>
  {/if}
  <button
    class="button quiet labelled"
    disabled={!board.can({ type: 'undo' })}
    onclick={() => board.send({ type: 'undo' })}
  >
    <Undo size={20} />{t('bar.undo')}
  </button>
  {#if !board.isDark}
    <button
      class="button icon notebook"
      aria-label={t('notebook.title')}
      aria-expanded={!!board.notebook}
      onclick={() => (board.notebook = board.notebook ? null : { page: 'log' })}
    >
      <Notebook />
    </button>
  {/if}
  {#if board.is('hosted') && table.phase !== 'deal' && table.phase !== 'end'}
    <button
      class="button labelled secrets"
      aria-label={t(secrets ? 'bar.hide' : 'bar.show')}
      onclick={() => board.send({ type: secrets ? 'hideSecrets' : 'showSecrets' })}
    >
      {#if secrets}<EyeOff size={20} />{:else}<Eye size={20} />{/if}
      <span class="full">{t(secrets ? 'bar.hide' : 'bar.show')}</span>
      <span class="short">{t('bar.roles')}</span>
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
  .about {
    position: relative;
    display: flex;
    flex: 1 1 0;
    align-items: center;
  }
  .title {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 0.75rem;
    align-content: center;
    align-items: baseline;
    min-height: 3rem;
  }
  /* The notice lies over the title and out of the flow, so that nothing moves under a finger. */
  .notice {
    position: absolute;
    inset: 0 auto 0 0;
    display: flex;
    align-items: center;
    min-width: min(100%, 21rem);
    max-width: 100%;
    padding: 0 0.6rem;
    border: 1px solid var(--gold);
    border-radius: 0.5rem;
    background: var(--panel);
    font-size: clamp(0.7rem, 1.5vw, 0.85rem);
    font-weight: 600;
    line-height: 1.15;
  }
  .notice span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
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
  .notebook[aria-expanded='true'] {
    border-color: var(--gold);
    background: var(--panel);
    color: var(--gold);
  }
  .labelled {
    gap: 0.35rem;
    padding-inline: 0.6rem;
    font-size: 0.9rem;
  }
  .secrets {
    margin-left: 0.15rem;
  }
  @media (width >= 66rem) {
    .short {
      display: none;
    }
  }
  @media (width < 66rem) {
    .full {
      display: none;
    }
    .labelled {
      flex-direction: column;
      gap: 0.1rem;
      min-width: 3rem;
      padding: 0 0.25rem;
      font-size: 0.7rem;
    }
    .title {
      flex-flow: column nowrap;
      justify-content: center;
    }
    h1 {
      font-size: 1.45rem;
    }
    .hint {
      font-size: 0.75rem;
      line-height: 1.1;
    }
  }
  /* On a phone the calendar and a host's repeat are in the menu. */
  @media (width < 46rem) {
    .calendar,
    .spare {
      display: none;
    }
    .about {
      display: contents;
    }
    .title {
      position: relative;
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
