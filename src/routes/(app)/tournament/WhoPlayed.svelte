<script lang="ts">
  import type { Witness } from '$lib/club/tournaments';
  import { t } from '$lib/messages/index.svelte';
  import { shownName } from '$lib/record/names';
  import type { Mismatch } from '$lib/tournament/attendance';
  import '$lib/ui/controls/radio.css';

  interface Props {
    mismatch: Mismatch;
    answer: Witness | undefined;
    onanswer(witness: Witness): void;
  }
  /** Shows where a game's players differ from the plan, and asks which are right. */
  let { mismatch, answer, onanswer }: Props = $props();
  const id = $props.id();
  const COLUMNS = [
    ['game', 'played'],
    ['plan', 'planned']
  ] as const;
</script>

<p {id}>{t('whoPlayed.question')}</p>
<div class="choices" role="radiogroup" aria-labelledby={id}>
  {#each COLUMNS as [witness, who] (witness)}
    <label class="button radio">
      <input
        type="radio"
        name={id}
        checked={answer === witness}
        onchange={() => onanswer(witness)}
      />
      <b>{t(`whoPlayed.${witness}`)}</b>
      {#each mismatch.seats as each (each.seat)}
        <span>{each.seat}. <bdi>{shownName(each[who].name)}</bdi></span>
      {/each}
    </label>
  {/each}
</div>
{#if answer}<p class="hint">{t(`whoPlayed.${answer}Means`)}</p>{/if}

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
  .choices label {
    flex-direction: column;
    gap: 0.15rem;
    align-items: start;
    justify-content: start;
    padding: 0.6rem 0.75rem;
    border-color: var(--edge);
    color: var(--text);
    text-align: start;
    overflow-wrap: anywhere;
  }
  span {
    font-weight: 400;
  }
</style>
