<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import type { Move } from '$lib/engine/moves';
  import { t } from '$lib/messages/index.svelte';
  import Token from '$lib/ui/seats/Token.svelte';
  import { nameAt } from '$lib/messages/text/words';
  import { votersByNamed } from '$lib/flow/votes';
  import { getBoard } from '$lib/play/board.svelte';

  interface Props {
    namings: readonly Move[];
    voter?: Seat;
    onpick: (voter: Seat) => void;
  }
  let { namings, voter, onpick }: Props = $props();

  const board = getBoard();
  const groups = $derived(votersByNamed(namings));
  const nameOf = (seat: Seat | null): string =>
    seat ? nameAt(board.table.seats, seat) : t('first.pass');

  /** On a phone the votes are one row, and the likeliest to be wrong is the latest. */
  function showInRow(button: HTMLElement): void {
    const row = button.closest('ul');
    row?.scrollTo(button.offsetLeft - (row.clientWidth - button.offsetWidth) / 2, 0);
  }
  const inSight = $derived(voter ?? namings.at(-1)?.by);
</script>

<div class="votes">
  {#if groups.length > 0}
    <ul aria-label={t('first.voters')}>
      {#each groups as { named, voters } (named)}
        <li class={{ passed: !named }}>
          <p aria-hidden="true"><bdi>{nameOf(named)}</bdi> <b>×{voters.length}</b></p>
          <div class="voters">
            {#each voters as seat (seat)}
              <button
                data-voter={seat}
                aria-label={t('first.correct', { by: nameOf(seat), named: nameOf(named) })}
                aria-pressed={seat === voter}
                onclick={() => onpick(seat)}
                {@attach seat === inSight && showInRow}
              >
                <Token number={seat} />
                <bdi>{nameOf(seat)}</bdi>
              </button>
            {/each}
          </div>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .votes {
    display: flex;

    align-items: center;
    justify-content: center;
    width: 100%;
  }
  ul {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    justify-content: safe center;
    max-width: 100%;
    padding: 0;
    list-style: none;
  }
  li {
    min-width: 5.25rem;
    padding: 0.1rem 0.2rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
  }
  .passed {
    border-style: dashed;
  }
  /* A long name is cut to the width of its voters. */
  li p {
    display: flex;
    gap: 0.25rem;
    justify-content: center;
    width: 0;
    min-width: 100%;
    font-size: 0.85rem;
    line-height: 1.2;

    font-weight: 600;
  }
  b {
    color: var(--killers);
  }
  .passed b {
    color: var(--muted);
  }
  .voters {
    display: flex;

    justify-content: center;
  }
  :global(.ring) .voters {
    flex-wrap: wrap;
  }
  button {
    --token: 2.25rem;
    display: grid;
    justify-items: center;
    width: var(--target);
    min-height: var(--target);
    padding: 0;
    font-size: 0.65rem;
    line-height: 1.2;
  }
  button[aria-pressed='true'] {
    --token-back: var(--main);
    --token-back-ink: var(--on-main);
    font-weight: 700;
  }
  bdi {
    display: block;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* Above a grid the list keeps one height, so that no seat moves under the host's finger. */
  :global(.grid) .votes {
    min-height: 4.75rem;
  }
  :global(.grid) ul {
    flex-wrap: nowrap;
    overflow-x: auto;
  }
  :global(.grid) li {
    flex: none;
  }
</style>
