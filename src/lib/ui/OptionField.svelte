<script lang="ts">
  import type { Option, OptionValue } from '$lib/engine/options';
  import { t } from '$lib/messages/index.svelte';
  import Segments from './Segments.svelte';
  import Stepper from './Stepper.svelte';
  import Switch from './Switch.svelte';
  import { optionText } from './words';

  interface Props {
    option: Option;
    value?: OptionValue;
    onchange: (value: OptionValue) => void;
  }
  let { option, value = option.default, onchange }: Props = $props();
  const label = $derived(t(option.name));
</script>

{#if option.kind === 'switch'}
  <Switch {label} checked={!!value} {onchange} />
{:else if option.kind === 'choice'}
  <Segments
    legend={label}
    values={Object.keys(option.choices)}
    label={(choice) => optionText(option, choice)}
    bind:value={() => String(value), onchange}
  />
{:else}
  <div class="row spread">
    {label}
    <Stepper {label} value={Number(value)} min={option.min} max={option.max} {onchange}>
      <output>{value}</output>
    </Stepper>
  </div>
{/if}
