<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { personNameProblem } from '$lib/messages/text/words';
  import { entrantsNamed } from '$lib/setup/entrants';
  import type { Entrant } from '$lib/tournament/tournament';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import { NAME_FIELD } from '$lib/ui/controls/nameField';

  interface Props {
    seat: number;
    known: readonly Entrant[];
    onnamed(seat: number, person: Entrant | undefined): void;
    onclose(): void;
  }
  /** Asks for the name of a player who is not in the tournament's list. */
  let { seat, known, onnamed, onclose }: Props = $props();
  let name = $state('');
  let problem = $state('');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = personNameProblem(name);
    if (problem) return;
    const [at, named, close] = [seat, onnamed, onclose];
    const [person] = await entrantsNamed([name], known);
    named(at, person);
    close();
  }
</script>

<Dialog title={t('common.seat', { seat })} {onclose}>
  <form class="stack" onsubmit={submit}>
    <label class="stack">
      <span class="hint">{t('entrant.who')}</span>
      <!-- svelte-ignore a11y_autofocus (it is the dialog's one field) -->
      <input {...NAME_FIELD} autofocus aria-invalid={!!problem} bind:value={name} />
    </label>
    {#if problem}<p class="warning" role="alert">{problem}</p>{/if}
    <button class="button main">{t('entrant.seat')}</button>
  </form>
</Dialog>
