<script lang="ts">
  import type { Option, OptionValue } from '$lib/engine/options';
  import { t } from '$lib/messages/index.svelte';
  import Segments from './Segments.svelte';
  import Stepper from './Stepper.svelte';
  import Switch from './Switch.svelte';
  import { optionText } from '../../messages/text/words';

  interface Props {
    option: Option;
    value?: OptionValue;
    /** The text to show in place of 0. */
    zero?: string;
    onchange: (value: OptionValue) => void;
  }
  let { option, value = option.default, zero, onchange }: Props = $props();
  const label = $derived(t(option.name));
</script>

{#if option.kind === 'switch'}
  <Switch {label} checked={!!value} {onchange} />
{:else if option.kind === 'choice'}
  <div class={['choice', { many: Object.keys(option.choices).length > 4 }]}>
    <Segments
      legend={label}
      values={Object.keys(option.choices)}
      label={(choice) => optionText(option, choice)}
      bind:value={() => String(value), onchange}
    />
  </div>
{:else}
  <div class="row spread">
    {label}
    <Stepper {label} value={Number(value)} min={option.min} max={option.max} {onchange}>
      <output class={{ worded: zero }}>{(value === 0 && zero) || value}</output>
    </Stepper>
  </div>
{/if}

<style>
  /* The option's name is a phrase, so it goes above the choices, styled like a switch's label. */
  .choice :global(.segments > .eyebrow) {
    flex-basis: 100%;
    color: inherit;
    font: inherit;
    letter-spacing: 0;
    text-transform: none;
  }
  .many :global(.segments > div) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(8rem, 100%), 1fr));
  }
  .choice :global(.segments > div) {
    align-items: stretch;
  }
  .row output.worded {
    width: 6.5rem;
  }
</style>
