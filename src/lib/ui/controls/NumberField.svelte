<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { finishBeforeTaps, SAVED_WHEN_LEFT } from '$lib/platform/tapOrder';
  import { decimal, numberIn } from '../../messages/text/points';

  interface Props {
    label: string;
    value: number;
    range: readonly [number, number];
    /** Whether 0 is shown as an empty field. */
    optional?: boolean;
    /** Called when the field is left with a good number. Resolve to `false` if it could not be kept. */
    onchange(value: number): unknown;
  }
  let { label, value, range, optional = false, onchange }: Props = $props();
  const [min, max] = $derived(range);

  const id = $props.id();
  // This is derived separately, so that a save elsewhere on the page does not wipe what is being typed.
  const saved = $derived(optional && value === 0 ? '' : decimal(value));
  let text = $derived(saved);
  let isWrong = $state(false);

  let field: HTMLInputElement | undefined = $state();

  /** Resolves to whether the page now has the number that was typed. */
  async function commit(): Promise<boolean> {
    // A tablet's number pad has no minus, and a penalty needs none.
    const typed = max <= 0 ? -Math.abs(numberIn(text)) + 0 : numberIn(text);
    isWrong = !(typed >= min && typed <= max) || (!optional && text.trim() === '');
    if (isWrong) return false;
    const isNew = typed !== value;
    const isKept = !isNew || (await onchange(typed)) !== false;
    if ((!isNew || !isKept) && field) text = saved;
    return isKept;
  }
</script>

<input
  {...SAVED_WHEN_LEFT}
  class="field"
  inputmode={min < 0 && max > 0 ? 'text' : 'decimal'}
  autocomplete="off"
  maxlength="10"
  aria-label={label}
  aria-invalid={isWrong}
  aria-describedby={isWrong ? id : undefined}
  bind:this={field}
  bind:value={text}
  onchange={() => finishBeforeTaps(commit())}
/>
{#if isWrong}
  <p {id} class="warning" role="alert">
    {t('points.range', { min: decimal(min), max: decimal(max) })}
  </p>
{/if}

<style>
  input {
    width: 4.5rem;
    padding-inline: 0.25rem;
    text-align: center;
  }
  p {
    max-width: 7rem;
    line-height: 1.2;
    white-space: normal;
  }
</style>
