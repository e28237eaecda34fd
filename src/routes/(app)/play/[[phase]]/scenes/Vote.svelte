<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import type { Verdict } from '$lib/engine/votes';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { namesOf } from '$lib/messages/text/words';
  import type { HandsView } from '$lib/views/step';
  import Stage from '../frame/Stage.svelte';

  let { view }: { view: HandsView } = $props();

  const board = getBoard();
  const { count, tapped, counting, last, tie } = $derived(view);
  const nameOf = (seat: Seat): string => namesOf(board.table.seats, [seat]);

  const enter = (seat: Seat, hands: number): void =>
    board.send({ type: 'countHands', seat, hands });

  /** On a phone the number pad may be far from the tapped seat, so scroll to it and move the keyboard's focus there. */
  function bringIntoView(pad: HTMLElement): void {
    if (!tapped) return;
    const focused = document.activeElement;
    if (pad.closest('.grid') && focused?.matches('[data-seat]:focus-visible'))
      pad.querySelector('button')?.focus();
    pad.closest('.body')?.scrollIntoView({ block: 'nearest' });
    pad.scrollIntoView({ block: 'nearest' });
    pad.querySelector(':focus')?.scrollIntoView({ block: 'nearest' });
  }

  function verdictText({ out, again, undecided }: Verdict): string {
    if (undecided) return t('vote.confirmTie');
    if (tie && out.length === 0) return t(tie);
    if (again) return t('vote.toRevote');
    return out.length > 0
      ? t('vote.out', { name: namesOf(board.table.seats, out) })
      : t('vote.nobody');
  }

  const main = $derived(
    counting
      ? { label: t('vote.counting') }
      : {
          label: count.needsDoubleVote ? t('vote.double.next') : verdictText(count.verdict),
          run: () => board.send({ type: 'confirm' })
        }
  );
</script>

<Stage
  {main}
  scenery={!counting && count.listed.length === 0}
  lines={tapped ? [{ say: 'say.hands', seats: [tapped] }] : undefined}
>
  {#if counting}
    <div
      class="row centred pad"
      role="group"
      aria-label={t('vote.howMany', { name: nameOf(counting) })}
      {@attach bringIntoView}
    >
      {#each { length: view.handsLeft + 1 }, hands (hands)}
        <button
          class="button"
          aria-pressed={count.tally[counting] === hands}
          onclick={() => enter(counting, hands)}
        >
          {hands}
        </button>
      {/each}
    </div>
  {:else}
    <ul>
      {#each count.listed as seat (seat)}
        {const [votes, hands] = $derived([count.votes[seat] ?? 0, count.tally[seat] ?? 0])}
        <li
          class={{ out: !count.needsDoubleVote && count.verdict.out.includes(seat) }}
          style:--share={votes / count.voters}
        >
          <bdi>{nameOf(seat)}</bdi>
          {#if votes > hands}<small>{t('vote.sum', { hands, extra: votes - hands })}</small>{/if}
          <b>{votes}</b>
        </li>
      {/each}
    </ul>
  {/if}
  <p class="hint">
    {last
      ? t('vote.expected', { name: nameOf(last), hands: count.tally[last] ?? 0 })
      : count.cast > 0 || counting
        ? t('vote.cast', { votes: count.cast, voters: count.voters })
        : board.isTipped
          ? ''
          : t('vote.hint')}
  </p>
  {#if counting && (count.doubleVoter || count.votes[counting] !== count.tally[counting])}
    <p class="hint">{t('vote.handsOnly')}</p>
  {/if}
  {#snippet others()}
    {#if !counting && count.doubleVoter && count.cast > 0 && !count.needsDoubleVote}
      <button class="button" onclick={() => board.send({ type: 'tapDoubleVote' })}>
        {t('vote.double.change')}
      </button>
    {/if}
    {#if !counting && view.hasBegun}
      <button class="button" onclick={() => board.send({ type: 'recount' })}>
        {t('vote.recount')}
      </button>
    {/if}
  {/snippet}
</Stage>

<style>
  .pad {
    gap: 0.3rem;
    width: 37rem;
  }
  .pad .button {
    padding: 0;
    font-size: 1.2rem;
    font-weight: 600;
  }
  ul {
    display: grid;
    gap: 0.25rem;
    width: 30rem;
    padding: 0;
  }
  li {
    display: flex;
    gap: 1rem;
    justify-content: space-between;
    padding: 0.3rem 0.75rem;
    border-radius: 0.4rem;
    font-size: 1.1rem;
    text-align: start;
    background: linear-gradient(var(--bar, var(--line)) 0 0) 0 / calc(var(--share) * 100%) no-repeat
      var(--panel);
  }
  small {
    align-self: center;
    margin-inline-start: auto;
  }
  small,
  b {
    flex: none;
  }
  .out {
    --bar: var(--tally-out);
  }
</style>
