<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import { t } from '$lib/messages/index.svelte';
  import type { JudgeView } from '$lib/views/hosting/judge';
  import { getBoard } from '$lib/play/board.svelte';
  import Ruling from './Ruling.svelte';

  let { nominees, ruling }: { nominees: JudgeView['nominees']; ruling: string } = $props();

  const board = getBoard();
  const { seats, floor, phase } = $derived(board.table);
</script>

<div class="nominee-bar">
  <div class="list">
    {#if nominees && phase === 'day'}
      <p>
        <span class="eyebrow" id="nominees">{t('judge.nominees')}</span>
        {#if nominees.note}<b class="warning">{t(nominees.note)}</b>{/if}
      </p>
      <ol aria-labelledby="nominees" class={{ many: nominees.seats.length > 5 }}>
        {#each nominees.seats as seat (seat)}
          {const votes = $derived(seats[seat - 1]?.votes ?? 0)}
          <li class={{ now: seat === floor && board.step.kind === 'hands' }}>
            <b>{seat}</b>
            {#if votes > 0}
              <span class="votes" aria-hidden="true">{votes}</span>
              <span class="unseen">{t('seat.votes', { count: votes })}</span>
            {/if}
          </li>
        {/each}
      </ol>
    {:else if nominees?.note}
      <b class="warning">{t(nominees.note)}</b>
    {/if}
    {#if ruling}<Ruling text={ruling} />{/if}
  </div>
  <button class="button" onclick={() => (board.dialog = 'players')}>
    <Gavel size={20} /><span>{t('judge.sanction')}</span>
  </button>
</div>

<style>
  .nominee-bar {
    position: relative;
    display: flex;
    flex: none;
    gap: 0.5rem;
    margin: 0 0.6rem;
  }
  .list {
    display: flex;
    flex: 1;
    gap: 0.75rem;
    align-items: center;
    min-width: 0;
    min-height: 3.25rem;
    padding-inline: 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }
  .list:not(:has(*)) {
    visibility: hidden;
  }
  .list p {
    display: grid;
    flex: none;
  }
  ol {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    max-width: 100%;
    gap: 0.15rem 0.45rem;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    place-items: center;
    width: 1.65em;
    height: 1.65em;
    border: 1px solid var(--edge);
    border-radius: 0.5rem;
    background: var(--raised);
    font-size: 1.4rem;
    line-height: 1;
    white-space: nowrap;
  }
  .now {
    border: 2px solid var(--gold);
    color: var(--gold);
  }
  .votes {
    position: absolute;
    top: -0.35rem;
    right: -0.35rem;
    padding: 0.15rem 0.3rem;
    border-radius: 0.6rem;
    background: var(--blood);
    color: #fff;
    font-size: 0.75rem;
    font-weight: 600;
  }
  .button {
    font-size: 0.9rem;
  }
  @media (width < 46rem) {
    .nominee-bar {
      margin-inline: 0.5rem;
    }
    .list {
      flex-direction: column;
      gap: 0.1rem;
      align-items: start;
      padding: 0.15rem 0.5rem;
      justify-content: center;
    }
    .list p {
      display: flex;
      gap: 0.5rem;
    }
    .list .eyebrow,
    .list p .warning {
      font-size: 0.7rem;
      line-height: 1.2;
    }
    ol {
      min-height: 1.8rem;
    }
    li {
      font-size: 1.05rem;
    }
    .many {
      column-gap: 0.1rem;
    }
    .many li {
      width: 1.5em;
    }
    .button {
      padding: 0;
    }
    .button span {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
