<script lang="ts">
  import { untrack } from 'svelte';
  import { rename } from '$lib/play/changes';
  import { asking } from '$lib/platform/question.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { nameProblems } from '$lib/record/names';
  import type { Seat } from '$lib/rules/game';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { nameProblemText } from '$lib/ui/words';
  import { conductAt, type Conduct } from '$lib/views/allowed';
  import { getBoard } from './board.svelte';

  let props: { seat: Seat; onclose: () => void } = $props();
  const { seat, onclose } = untrack(() => props);
  const board = getBoard();
  const { game } = board;

  const player = $derived(game.table.seats[seat - 1]);
  const byDay = $derived(game.table.phase === 'day');
  const conduct = $derived(game.byTablet && !byDay ? [] : conductAt(game.live.position, seat));

  let name = $state(untrack(() => player?.name ?? ''));
  // Checked as the last name of all, so that a clash is always blamed on this one.
  const problem = $derived(
    nameProblems([
      ...game.table.seats.map((each) => (each.seat === seat ? '' : each.name)),
      name
    ]).at(-1)
  );

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!problem && (await game.change(rename(seat, name)))) onclose();
  }

  const kindOf = (move: Conduct): 'showCard' | 'signal' | 'oath' | 'left' =>
    move.type === 'expel' ? move.reason : move.type;

  async function record(move: Conduct): Promise<void> {
    const { key } = game;
    const kind = kindOf(move);
    const title = t('conduct.title', { name: player?.name ?? '', conduct: t(`conduct.${kind}`) });
    onclose();
    if (!(await asking.ask({ title, text: t(`conduct.${kind}.text`), yes: t('conduct.confirm') })))
      return;
    // A shown card that leaves the day going on was the Commissar's.
    if ((await game.decide(move, key)) && kind === 'showCard' && game.step.name !== 'outcome') {
      game.narrator.announce({ say: 'say.commissarShown', seats: [seat] });
      board.show({ kind: 'commissar', seat });
    }
  }
</script>

<Dialog title="{seat} · {player?.name}" {onclose}>
  {#if player?.death}<p class="hint">{t(`cause.${player.death.cause}`)}</p>{/if}
  {#each conduct as move (kindOf(move))}
    <button class="button" onclick={() => record(move)}>{t(`conduct.${kindOf(move)}`)}</button>
  {:else}
    {#if !player?.death && game.table.phase !== 'end'}<p class="hint">{t('seat.later')}</p>{/if}
  {/each}
  {#if byDay && !player?.death}
    <button class="button" onclick={() => board.show({ kind: 'look', seat, again: true })}>
      {t('seat.lookAgain')}
    </button>
    <p class="hint">{t('seat.lookAgainText')}</p>
  {/if}
  <form onsubmit={save}>
    <label class="eyebrow" for="rename">{t('seat.rename')}</label>
    <input
      id="rename"
      class="field"
      dir="auto"
      autocomplete="off"
      aria-invalid={!!problem}
      aria-describedby="rename-problem"
      bind:value={name}
    />
    <button class="button" disabled={!!problem || name === player?.name}>{t('common.save')}</button>
    <p class="warning" id="rename-problem" role="status">
      {problem ? nameProblemText(problem) : ''}
    </p>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.25rem 0.5rem;
  }
  form label,
  form p {
    grid-column: 1 / -1;
  }
</style>
