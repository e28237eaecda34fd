<script lang="ts">
  import { OWN_EMBLEMS } from '$lib/engine/art/emblem';
  import { t } from '$lib/messages/index.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import '$lib/ui/controls/radio.css';

  let { value = $bindable() }: { value: string } = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-labelledby={name}>
  <p id={name}>{t('own.emblem')}</p>
  {#each OWN_EMBLEMS as emblem, index (emblem)}
    <label class="button radio">
      <input
        type="radio"
        {name}
        value={emblem}
        aria-label={t('own.emblemNumber', { number: index + 1 })}
        bind:group={value}
      />
      <Emblem of={emblem} size="30px" />
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(60px, 1fr));
    gap: 0.25rem;
  }
  p {
    grid-column: 1 / -1;
  }
  label {
    --chosen: var(--gold);
    min-height: 50px;
    padding: 0;
  }
</style>
