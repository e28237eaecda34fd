<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { t } from '$lib/messages/index.svelte';
  import { windowStorage } from '$lib/platform/webStorage';
  import { isNamed, tidyName, typedNameProblems } from '$lib/record/names';
  import { NAME_FIELD } from '$lib/ui/nameField';
  import { draft, MAX_SEATS } from '$lib/setup/draft.svelte';
  import { MAX_LIST_LENGTH, readPasted } from '$lib/setup/paste';
  import { isTaken, seatAnother } from '$lib/setup/seating';
  import { nameProblemText } from '$lib/ui/words';

  interface Props {
    /** Anything more than one name is shown first, as under Paste a list. */
    onlist(text: string): void;
    onseated(name: string): void;
  }
  let { onlist, onseated }: Props = $props();

  const id = $props.id();
  const kept = windowStorage.get('typedName');
  let typed = $state(typeof kept === 'string' ? kept : '');
  let problem = $state('');
  let field: HTMLInputElement | undefined = $state();

  $effect(() => windowStorage.set('typedName', typed));

  const isList = (text: string): boolean =>
    text.length > MAX_LIST_LENGTH || readPasted(text).length > 1;

  function objection(): string {
    const taken = draft.names.filter(isTaken).length;
    if (taken >= MAX_SEATS) return t('setup.tooMany', { names: taken + 1 });
    const found = typedNameProblems([...draft.names, typed]).at(-1);
    return found ? nameProblemText(found) : '';
  }

  /** Seats whoever is typed. It gives `false` if that needs the typist's attention first. */
  function seatTyped(): boolean {
    const name = tidyName(typed);
    if (!isNamed(name)) return true;
    const list = isList(name);
    problem = list ? '' : objection();
    if (problem) return false;
    typed = '';
    if (list) onlist(name);
    else {
      seatAnother(name);
      onseated(name);
    }
    return !list;
  }

  /** The last name counts though Enter was never pressed: on an iPad, a tap on a button blurs nothing. */
  export function finish(): boolean {
    const done = seatTyped();
    if (problem) field?.focus();
    return done;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    field?.focus();
    seatTyped();
  }

  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (!isList(pasted)) return;
    event.preventDefault();
    onlist(pasted);
  }
</script>

<form {onsubmit}>
  <input
    {...NAME_FIELD}
    enterkeyhint="enter"
    placeholder={t('setup.nextName')}
    aria-label={t('setup.nextName')}
    aria-invalid={!!problem}
    aria-describedby={problem ? id : undefined}
    bind:this={field}
    bind:value={typed}
    oninput={() => (problem = '')}
    {onpaste}
  />
  <button class="button" aria-label={t('roster.add')} data-repeats><Plus /></button>
  {#if problem}<p class="warning" role="alert" {id}>{problem}</p>{/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.2rem 0.35rem;
  }
  input {
    background: var(--raised);
    font-size: 1.2rem;
  }
  input::placeholder {
    color: var(--muted);
    font-size: 1rem;
  }
  .button {
    padding-inline: 0.9rem;
    background: var(--main);
    color: var(--on-main);
  }
  p {
    grid-column: 1 / -1;
  }
</style>
