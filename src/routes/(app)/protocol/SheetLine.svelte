<script lang="ts">
  import type { SheetField } from '$lib/engine/capabilities/scoring';
  import { t } from '$lib/messages/index.svelte';
  import { upTo } from '$lib/tournament/seating/grid';

  interface Props {
    field: SheetField;
    seats: number;
    value: number | number[] | null | undefined;
  }
  let { field, seats, value = $bindable() }: Props = $props();

  const id = $props.id();
  const choices = $derived(
    field.kind === 'count' ? upTo(field.max + 1) : upTo(seats).map((at) => at + 1)
  );
  const chosen = $derived([value ?? []].flat());

  function choose(choice: number): void {
    const isOn = chosen.includes(choice);
    if (field.kind === 'seats')
      value = choices.filter((each) => (each === choice ? !isOn : chosen.includes(each)));
    else value = field.kind === 'seat' && isOn ? null : choice;
  }
</script>

<div role="group" aria-labelledby={id}>
  <p {id}>{t(field.name)}</p>
  <div class="choices">
    {#each choices as choice (choice)}
      <button class="button" aria-pressed={chosen.includes(choice)} onclick={() => choose(choice)}>
        {choice}
      </button>
    {/each}
  </div>
</div>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 0.2rem;
  }
  button {
    padding: 0;
  }
  button[aria-pressed='true'] {
    background: var(--gold);
    color: var(--on-main);
  }
</style>
