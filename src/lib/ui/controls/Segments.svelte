<script lang="ts" generics="Value extends string">
  import './radio.css';

  interface Props {
    legend: string;
    values: readonly Value[];
    value: Value;
    label: (value: Value) => string;
  }
  let { legend, values, value = $bindable(), label }: Props = $props();
  const name = $props.id();
</script>

<div class="segments" role="radiogroup" aria-labelledby={name}>
  <span class="eyebrow" id={name}>{legend}</span>
  <div>
    {#each values as each (each)}
      <label class="button radio">
        <input type="radio" {name} value={each} bind:group={value} />{label(each)}
      </label>
    {/each}
  </div>
</div>

<style>
  .segments,
  .segments > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    align-items: center;
  }
  span {
    flex: 0 0 6.25rem;
    letter-spacing: 0.08em;
  }
  .segments > div {
    flex: 1 1 15rem;
  }
  label {
    flex: 1 1 0;
    min-width: min-content;
    padding-inline: 0.5rem;

    font-size: 0.95rem;
  }
</style>
