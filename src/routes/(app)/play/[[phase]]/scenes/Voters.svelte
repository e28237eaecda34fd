<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import type { Move } from '$lib/engine/moves';
  import { t } from '$lib/messages/index.svelte';
  import { nameAt } from '$lib/ui/words';
  import { getBoard } from '../board.svelte';

  /** Who has named whom. A tap on a voter corrects them. */
  let { namings, onpick }: { namings: readonly Move[]; onpick: (voter: Seat) => void } = $props();

  const board = getBoard();
  const nameOf = (seat: Seat): string => nameAt(board.table.seats, seat);
</script>

<div class="voters" role="group" aria-label={t('first.voters')}>
  <!-- The latest comes first, where a phone's one row shows it. -->
  {#each [...namings].reverse() as { by = 0, target } (by)}
    {const named = $derived(target ? nameOf(target) : t('first.pass'))}
    <button
      data-voter={by}
      aria-label={t('first.correct', { by: nameOf(by), named })}
      onclick={() => onpick(by)}
    >
      <bdi>{nameOf(by)}</bdi>
      <b class={{ passed: !target }}>{target ? '→ ' : ''}<bdi>{named}</bdi></b>
    </button>
  {/each}
</div>

<style>
  .voters {
    display: flex;
    flex-wrap: wrap-reverse;
    flex-direction: row-reverse;
    gap: 0.2rem;
    justify-content: center;
  }
  button {
    display: grid;
    flex: none;
    align-content: center;
    width: 4.7rem;
    min-height: var(--target);
    padding-inline: 0.25rem;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--panel);
    font-size: 0.78rem;
    line-height: 1.3;
  }
  button > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    color: var(--killers);
  }
  .passed {
    color: var(--muted);
    font-weight: 400;
  }
  /* One row, there from the start, so that no seat moves under a finger as votes come in. */
  :global(.grid) .voters {
    flex-flow: row nowrap;
    justify-content: safe center;
    width: 100%;
    min-height: var(--target);
    overflow-x: auto;
  }
</style>
