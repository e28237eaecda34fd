<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { pastGames } from '$lib/club/club.svelte';
  import { rosterOrEmpty } from '$lib/club/roster';
  import { respell, substitute } from '$lib/club/seatChange';
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { seatNumberIn, shownName, tidyName, typedNameProblems } from '$lib/record/names';
  import { NAME_FIELD } from '$lib/ui/controls/nameField';
  import type { Person, Roster } from '$lib/club/people/people';
  import { whoIsMeant, whoSat } from '$lib/club/people/recognition';
  import { keepDraft } from '$lib/setup/draft.svelte';
  import { reseatPlayer } from '$lib/setup/seating';
  import { nameProblemText } from '$lib/messages/text/words';
  import { satTogether } from '$lib/club/people/standings';
  import { getBoard } from '$lib/play/board.svelte';

  let { seat, onclose }: { seat: Seat; onclose: () => void } = $props();

  const board = getBoard();
  const players = $derived(board.players);
  const was = untrack(() => shownName(players[seat - 1]?.name ?? ''));
  let typed = $state(was);
  let people: Roster | undefined = $state.raw();
  let unsure = $state(false);
  let twoPeople = $state(false);

  const name = $derived(tidyName(typed));
  const seated = $derived(whoSat([players], people ?? [])[0] ?? []);
  const person = $derived(seated[seat - 1]);
  /** The person on the roster who already has the new name. */
  const known = $derived(
    whoIsMeant([...seated.map((each) => each?.name ?? ''), name], people ?? []).at(-1)
  );
  const problem = $derived.by(() => {
    const other = known ? seated.indexOf(known) + 1 : 0;
    if (other && other !== seat) return { kind: 'repeated', seat: other } as const;
    const others = players.map((each, index) => (index + 1 === seat ? '' : each.name));
    // The new name is checked last, so that a clash is always blamed on it.
    const clash = (last: string) => typedNameProblems([...others, last]).at(-1);
    return clash(name) ?? (known && clash(known.name));
  });

  onMount(() => void rosterOrEmpty().then((loaded) => (people = loaded)));

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (problem || !people || name === was) return;
    if (!person || seatNumberIn(name)) void asSubstitute();
    else if (known === person) void asSpelling();
    else unsure = true;
  }

  /** Giving someone the name of another roster entry merges the two, so the user is asked first. */
  async function mayMerge(gone: Person, kept: Person): Promise<boolean> {
    const games = await pastGames().catch(() => []);
    twoPeople = satTogether(games, people ?? [], [gone.id, kept.id]);
    const text = t('roster.mergeText', { gone: gone.name, kept: kept.name });
    return (
      !twoPeople && asking.ask({ title: t('roster.mergeTitle'), text, yes: t('roster.merge') })
    );
  }

  /** The newcomer also takes the seat at the table that New game starts from. */
  async function asSubstitute(): Promise<void> {
    reseatPlayer(was, known?.name ?? name);
    keepDraft();
    await substitute(seat, name, known);
    onclose();
  }

  async function asSpelling(): Promise<void> {
    // These values are read now, because the dialog may be closed or edited during the awaits.
    const [who, spelt, twin] = [person, name, known === person ? undefined : known];
    if (!who || (twin && !(await mayMerge(who, twin)))) return;
    reseatPlayer(who.name, twin?.name ?? spelt);
    keepDraft();
    await respell(seat, who, spelt, twin);
    onclose();
  }
</script>

<form onsubmit={save} aria-busy={!people}>
  <label class="eyebrow" for="rename">{t('seat.rename')}</label>
  <input
    {...NAME_FIELD}
    id="rename"
    aria-invalid={!!problem}
    aria-describedby="rename-problem"
    bind:value={typed}
    oninput={() => (unsure = twoPeople = false)}
  />
  <button class="button" disabled={!!problem || !people || name === was}>
    {t('common.save')}
  </button>
  <p class="warning" id="rename-problem" role="status">
    {problem ? nameProblemText(problem) : twoPeople ? t('roster.twoPeople') : ''}
  </p>
</form>
{#if board.maySwapChairs}
  {const other = $derived(problem?.kind === 'repeated' ? problem.seat : undefined)}
  <button class="button" onclick={() => (board.dialog = { chairs: [seat, other] })}>
    {other ? t('chairs.swapWith', { seat: other }) : t('chairs.offer')}
  </button>
{/if}
{#if unsure}
  <div class="stack" role="group" aria-labelledby="who" tabindex="-1" {@attach (it) => it.focus()}>
    <h3 id="who">{t('who.title')}</h3>
    <button class="button" disabled={twoPeople} onclick={asSpelling}>
      {t('who.spelling')}<span class="hint">{t('who.spellingText')}</span>
    </button>
    <button class="button" onclick={asSubstitute}>
      {t('who.substitute')}<span class="hint">{t('who.substituteText')}</span>
    </button>
  </div>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.25rem 0.5rem;
  }
  label,
  p {
    grid-column: 1 / -1;
  }
  .stack {
    gap: 0.4rem;
  }
  .stack button {
    flex-direction: column;
    gap: 0.1rem;
  }
</style>
