<script lang="ts">
  // A question with a few answers of equal weight. A tap marks one, and the main button confirms it.
  import { t } from '$lib/messages/index.svelte';
  import type { Key } from '$lib/messages/keys';

  interface Props {
    question: Key;
    answers: readonly { readonly label: Key }[];
    /** The index of the answer that is marked. */
    chosen: number | undefined;
  }
  let { question, answers, chosen = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<div class="either" role="group" aria-labelledby={id} style:--count={answers.length}>
  <p {id}>{t(question)}</p>
  {#each answers as { label }, index (index)}
    <button
      class="button"
      data-either={index}
      aria-pressed={chosen === index}
      onclick={() => (chosen = index)}
    >
      {t(label)}
    </button>
  {/each}
</div>

<style>
  .either {
    display: grid;
    grid-template-columns: repeat(var(--count), 1fr);
    gap: 0.3rem 0.5rem;
    width: min(100%, 36rem);
    margin-inline: auto;
  }
  p {
    grid-column: 1 / -1;
    font-size: clamp(1rem, 2.8vmin, 1.4rem);
    font-weight: 600;
  }
  .button[aria-pressed='true'] {
    outline: 2px solid var(--gold);
    outline-offset: -4px;
  }
</style>
