<script lang="ts">
  import type { Rate, RateValue } from '$lib/engine/capabilities/scoring';
  import { t } from '$lib/messages/index.svelte';
  import NumberField from '$lib/ui/controls/NumberField.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';

  interface Props {
    rate: Rate;
    value: RateValue;
    /** Passes an update function, not a value, because an earlier field of the same list may still be saving. */
    onchange(change: (value: RateValue) => RateValue): unknown;
  }
  let { rate, value, onchange }: Props = $props();
  const label = $derived(t(rate.name));
  const range = $derived(rate.range ?? ([0, 0] as const));

  const changePlace = (at: number, to: number): unknown =>
    onchange((list) =>
      typeof list === 'object' ? list.map((each, place) => (place === at ? to : each)) : list
    );
</script>

{#if typeof value === 'boolean'}
  <Switch {label} checked={value} onchange={(on) => onchange(() => on)} />
{:else}
  <div class="row rate">
    <span>{label}</span>
    {#if typeof value === 'number'}
      <div><NumberField {label} {value} {range} onchange={(to) => onchange(() => to)} /></div>
    {:else}
      <div class="row places">
        {#each rate.places ?? [] as place, at (at)}
          <div>
            <p class="hint">{t(place)}</p>
            <NumberField
              label="{label}: {t(place)}"
              value={value[at] ?? 0}
              {range}
              onchange={(to) => changePlace(at, to)}
            />
          </div>
        {/each}
      </div>
    {/if}
  </div>
{/if}

<style>
  .rate {
    justify-content: end;
  }
  span {
    flex: 1 1 9rem;
    line-height: 1.25;
  }
  .places {
    gap: 0.25rem;
    text-align: center;
  }
</style>
