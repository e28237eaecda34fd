<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '$lib/engine/game';
  import { Sealed } from '$lib/machines/session/sealed';
  import { t } from '$lib/messages/index.svelte';
  import { tell } from '$lib/play/session';
  import { nameProblems, tidyName } from '$lib/record/names';
  import { nameProblemText } from '$lib/ui/words';
  import { getBoard } from './board.svelte';

  let { seat, onclose }: { seat: Seat; onclose: () => void } = $props();

  const board = getBoard();
  const player = $derived(board.table.seats[seat - 1]);
  let name = $state(untrack(() => player?.name ?? ''));
  // Checked as the last name of all, so that a clash is always blamed on this one.
  const problem = $derived(
    nameProblems([
      ...board.table.seats.map((each) => (each.seat === seat ? '' : each.name)),
      name
    ]).at(-1)
  );

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (problem) return;
    await tell({ type: 'record.player', seat, player: new Sealed({ name: tidyName(name) }) });
    onclose();
  }
</script>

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
  <p class="warning" id="rename-problem" role="status">{problem ? nameProblemText(problem) : ''}</p>
</form>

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
</style>
