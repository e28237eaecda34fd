<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { shownName } from '$lib/record/names';
  import type { Question } from '$lib/views/roundScreen';
  import { getBoard } from '$lib/play/board.svelte';

  let { question, picked = $bindable() }: { question: Question; picked: Seat | null | undefined } =
    $props();

  const board = getBoard();
  const choices = $derived([
    ...question.listed
      .flatMap((seat) => board.table.seats[seat - 1] ?? [])
      .map(({ seat, name }) => ({
        seat,
        name: shownName(name),
        open: question.targets.includes(seat)
      })),
    { seat: null, name: t(question.nobody ?? 'pick.nobody'), open: !!question.nobody }
  ]);
</script>

<div class={['choices', { few: choices.length <= 9, many: choices.length > 18 }]}>
  {#each choices as { seat, name, open } (seat)}
    {const backers = $derived(question.partners.filter((each) => each === seat).length)}
    <button
      class="button"
      data-seat={seat ?? 0}
      disabled={!open}
      aria-pressed={picked === seat}
      onclick={() => (picked = seat)}
    >
      {#if seat}<small>{seat}</small>{/if}
      <bdi>{name}</bdi>
      {#if backers > 0}
        <span class="backers" role="img" aria-label={t('round.backers', { count: backers })}>
          {'●'.repeat(backers)}
        </span>
      {/if}
    </button>
  {/each}
</div>

<style>
  .choices {
    --columns: 4;
    display: grid;
    grid-auto-rows: minmax(3rem, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.3rem;
    overflow-y: auto;
    font-size: clamp(0.95rem, 2.9vmin, 1.5rem);
  }
  .few {
    --columns: 3;
    font-size: clamp(1.1rem, 3.8vmin, 2rem);
  }
  .many {
    --columns: 5;
    font-size: clamp(0.8rem, 2.2vmin, 1.15rem);
  }
  @media (max-width: 36em) {
    .choices {
      --columns: 2;
    }
    .many {
      --columns: 3;
    }
  }
  .button {
    position: relative;
    min-width: 0;
    padding: 0.1rem 0.4em;
    font-size: inherit;
    line-height: 1.15;
  }
  .button[aria-pressed='true'] {
    outline: 2px solid var(--gold);
    outline-offset: -4px;
  }
  bdi {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  small,
  .backers {
    position: absolute;
    top: 0.15rem;
    font-size: 0.7em;
  }
  small {
    left: 0.35rem;
    color: var(--muted);
  }
  .backers {
    right: 0.35rem;
    color: var(--killers);
  }
</style>
