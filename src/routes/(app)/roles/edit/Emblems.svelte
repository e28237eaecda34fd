<script lang="ts">
  import { OWN_EMBLEMS } from '$lib/engine/emblem';
  import { t } from '$lib/messages/index.svelte';
  import Emblem from '$lib/ui/Emblem.svelte';

  let { value = $bindable() }: { value: string } = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-labelledby={name}>
  <p id={name}>{t('own.emblem')}</p>
  {#each OWN_EMBLEMS as emblem, index (emblem)}
    <label class="button">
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
    position: relative;
    min-height: 50px;
    padding: 0;
    border-color: var(--line);
    background: none;
    color: var(--muted);
  }
  label:has(:checked) {
    border-color: var(--gold);
    background: var(--raised);
    box-shadow: inset 0 -3px 0 var(--gold);
    color: var(--gold);
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--text);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
