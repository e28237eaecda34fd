<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { ComponentProps } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import { isNamed, tidyName } from '$lib/record/names';
  import { isList } from '$lib/setup/paste';
  import { NAME_FIELD } from '$lib/ui/controls/nameField';
  import PasteDialog from './PasteDialog.svelte';

  interface Props extends Omit<ComponentProps<typeof PasteDialog>, 'pasted' | 'onclose'> {
    label: string;
    typed: string;
    /** Why a typed name can't be added, or nothing. */
    objection(name: string): string;
  }
  let { label, typed = $bindable(), objection, onadd, onreplace, ...list }: Props = $props();

  const id = $props.id();
  let problem = $state('');
  let field: HTMLInputElement | undefined = $state();
  /** The text that is shown in the preview, while that is open. */
  let pasted: string | null = $state(null);

  export function paste(text = ''): void {
    pasted = text;
  }

  /**
   * Adds the typed name, or returns `false` if the user must look at it first. Every button that
   * uses the names calls this, since Enter may never be pressed and on an iPad a tap does not blur
   * the field.
   */
  export function finish(): boolean {
    const name = tidyName(typed);
    if (!isNamed(name)) return true;
    if (isList(name)) return (paste(typed), false);
    problem = objection(name);
    if (problem) return (field?.focus(), false);
    typed = '';
    onadd([name]);
    return true;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    field?.focus();
    finish();
  }

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!isList(text)) return;
    event.preventDefault();
    paste(text);
  }

  /** A list that was typed stays in the field until it is taken. */
  function take(names: string[], how: (names: string[]) => void): void {
    if (pasted === typed) typed = '';
    pasted = null;
    how(names);
  }
</script>

<form {onsubmit}>
  <input
    {...NAME_FIELD}
    enterkeyhint="enter"
    placeholder={label}
    aria-label={label}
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

{#if pasted !== null}
  <div class="lamplight">
    <PasteDialog
      {...list}
      {pasted}
      onadd={(names) => take(names, onadd)}
      onreplace={onreplace && ((names) => take(names, onreplace))}
      onclose={() => (pasted = null)}
    />
  </div>
{/if}

<style>
  .lamplight {
    display: contents;
  }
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
