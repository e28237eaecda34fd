<script lang="ts">
  // Under the log: a way to correct one earlier foul, nomination or warning.
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { doneText, nameAt, namesOf, phaseName } from '$lib/messages/text/words';
  import { getBoard } from '$lib/play/board.svelte';
  import { Secrets } from '$lib/play/secrets.svelte';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import type { Slip } from '$lib/views/hosting/slips';
  import InTheWay from './InTheWay.svelte';

  const board = getBoard();
  const secrets = new Secrets();
  const { seats } = $derived(board.table);

  /** The step at which the list was opened. It closes if the game goes on, as its moves may then be others. */
  let openAt: string | null = $state(null);
  let slip: Slip | null = $state.raw(null);
  /** Who should have got it: a seat, or `null` to take it back. */
  let meant: Seat | null | undefined = $state();
  const result = $derived(slip && meant !== undefined ? secrets.consequencesOf(slip, meant) : null);

  const describe = ({ done, move }: Slip): string =>
    [move && phaseName(move), doneText(done, seats)].filter(Boolean).join(' · ');

  function choose(chosen: Slip | null): void {
    slip = chosen;
    meant = undefined;
  }

  function correct({ move, seat: from }: Slip): void {
    const [seat, at] = [meant ?? null, board.key];
    if (move) board.send({ type: 'correctMove', index: move.index, seat, at });
    else if (from) board.send({ type: 'moveWarning', from, seat, at });
    openAt = null;
  }
</script>

{#if secrets.slips.length > 0}
  <button
    class="button open"
    onclick={() => {
      choose(null);
      openAt = board.key;
    }}
  >
    {t('slip.title')}
  </button>
{/if}
{#if openAt === board.key}
  <Dialog title={t('slip.title')} onclose={() => (openAt = null)}>
    {#if slip}
      {const chosen = $derived(slip)}
      <p><b>{describe(chosen)}</b></p>
      <p class="hint">{t('slip.who')}</p>
      <div class="seats">
        {#if chosen.seat}
          <button
            class="button nobody"
            aria-pressed={meant === null}
            onclick={() => (meant = null)}
          >
            {t('slip.nobody')}
          </button>
        {/if}
        {#each secrets.otherSeatsFor(chosen) as seat (seat)}
          <button class="button" aria-pressed={meant === seat} onclick={() => (meant = seat)}>
            {nameAt(seats, seat)}
          </button>
        {/each}
      </div>
      {#if result?.inTheWay}
        {#key meant}<InTheWay
            move={result.inTheWay}
            says={t('slip.refused')}
            isPublic={result.inTheWay.phase === 'day'}
          />{/key}
      {/if}
      {#each ['out', 'back'] as const as fate (fate)}
        {#if result?.[fate].length}
          <p class="warning" role="alert">
            {t(`slip.${fate}`, { names: namesOf(seats, result[fate]) })}
          </p>
        {/if}
      {/each}
      {#if result?.leavesStep}<p class="warning" role="alert">{t('slip.leavesStep')}</p>{/if}
      <div
        class="row spread"
        {@attach (row) => void (result && row.scrollIntoView({ block: 'nearest' }))}
      >
        <button class="button" onclick={() => choose(null)}>{t('slip.another')}</button>
        <button
          class="button main"
          disabled={!result || !!result.inTheWay}
          onclick={() => correct(chosen)}
        >
          {t('slip.correct')}
        </button>
      </div>
    {:else}
      <p class="hint">{t('slip.which')}</p>
      {#each secrets.slips as each, index (index)}
        <button class={['button entry', { pass: !each.seat }]} onclick={() => choose(each)}>
          {describe(each)}
        </button>
      {/each}
    {/if}
  </Dialog>
{/if}

<style>
  .open {
    flex: none;
    margin: 0.35rem 0.35rem 0;
    font-size: 0.9rem;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.35rem;
  }
  .nobody {
    grid-column: 1 / -1;
  }
  .seats .button,
  .entry {
    justify-content: start;
    padding-inline: 0.6rem;
    font-size: 0.9rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
  /* Most turns name nobody, and the fouls and nominations must stand out among them. */
  .entry {
    font-weight: 600;
  }
  .pass {
    border-color: var(--line);
    background: none;
    color: var(--muted);
    font-weight: 400;
  }
</style>
