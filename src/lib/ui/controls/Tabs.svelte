<script lang="ts" generics="Value extends string | number">
  interface Props {
    name: string;
    values: readonly Value[];
    value: Value;
    label: (value: Value) => string;
  }
  let { name, values, value = $bindable(), label }: Props = $props();
</script>

<div role="group" aria-label={name}>
  {#each values as each (each)}
    <button class="button" aria-pressed={each === value} onclick={() => (value = each)}>
      <bdi>{label(each)}</bdi>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }
  button {
    flex: 1 1 auto;
    padding-inline: 0.4rem;
    overflow-wrap: anywhere;
  }
</style>
