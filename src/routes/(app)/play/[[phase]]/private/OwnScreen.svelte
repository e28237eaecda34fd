<script lang="ts">
  import { untrack } from 'svelte';
  import type { Secret } from '$lib/engine/cards';
  import { EMBLEMS } from '$lib/engine/art/emblem';
  import type { Seat } from '$lib/engine/game';
  import type { RoundView } from '$lib/flow/round/layout';
  import { t } from '$lib/messages/index.svelte';
  import { phraseOf } from '$lib/messages/keys';
  import { getBoard } from '$lib/play/board.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import { cardName, namesOf } from '$lib/messages/text/words';
  import type { RoundScreenView } from '$lib/views/roundScreen';
  import EitherOr from '../frame/EitherOr.svelte';
  import { AskingAgain } from '../scenes/askingAgain.svelte';
  import Choices from './Choices.svelte';

  let props: { round: RoundView; view: RoundScreenView } = $props();

  const board = getBoard();
  const { seat, done } = untrack(() => props.round);
  const { notes, question, eitherOr } = untrack(() => props.view);
  const NO_NEWS: Secret = { says: 'secret.nothing', emblem: EMBLEMS.moon, seats: [] };
  const news = notes.length > 0 || question ? notes : [NO_NEWS];

  /** The pick is saved only when it is confirmed. `null` means nobody. */
  let picked: Seat | null | undefined = $state(question ? undefined : null);
  let chosen: number | undefined = $state();
  /** Until the screen is answered, the main button says what to tap. */
  const stillToTap = $derived.by(() => {
    if (picked === undefined) return 'round.tapName';
    return eitherOr && chosen === undefined ? 'round.tapAnswer' : null;
  });
  const ready = $derived(!stillToTap && board.is('mayReply') && !board.is('saving'));
  const names = (seats: readonly Seat[]): string => namesOf(board.table.seats, seats);

  const other = $derived(eitherOr?.answers[chosen ?? 0]?.other ?? false);
  const again = new AskingAgain(() => ({
    askAgain: question?.askAgain,
    seat: picked,
    withExtra: other
  }));
  const ofPicked = $derived({ names: names(picked ? [picked] : []) });
  const confirm = $derived((again.question && question?.askAgain?.yes) || 'round.confirm');

  function reply(): void {
    again.confirm(() => board.send({ type: 'reply', index: done, seat: picked ?? null, other }));
  }
</script>

<!-- Every screen has the same parts in the same places, so neither its glow nor a finger tells what it asks. -->
<main class={['night', { asks: question }]} data-own={seat}>
  <header>
    <p class="eyebrow">
      {#if question?.role}
        {t(question.role.name)} · <bdi>{names([seat])}</bdi>
      {:else}
        {t('look.only', { name: names([seat]) })}
      {/if}
    </p>
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>
      {t(question?.says ?? 'round.news')}
      {#if question?.part}{t('round.part', question.part)}{/if}
    </h1>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (many long names make it scroll, and keys must reach it) -->
  <div class="notes" tabindex="0">
    {#each again.question ? [] : news as { says, emblem, seats, card }, index (index)}
      <p data-secret={phraseOf(says)}>
        <Emblem of={emblem} size={question ? '1.25em' : '3em'} />
        <span>
          {t(says)} <bdi>{names(seats)}</bdi>
          {#if card}<b data-role={card.role.id}>{cardName(card)}</b>{/if}
        </span>
      </p>
    {/each}
    {#if again.question}
      <p role="alert" data-ask-again>{t(again.question, ofPicked)}</p>
    {:else if question}
      <p class="hint">
        {t(
          question.partners.length > 0
            ? 'round.partnersPicks'
            : question.role
              ? 'round.tapOne'
              : 'round.onlyHunch'
        )}
      </p>
    {/if}
  </div>
  {#if question}<Choices {question} bind:picked />{/if}
  <div class="actions">
    {#if eitherOr}<EitherOr question={eitherOr.says} answers={eitherOr.answers} bind:chosen />{/if}
    <button class="button main" disabled={!ready} onclick={reply}>
      <span>{t(stillToTap ?? (question ? confirm : 'round.done'), ofPicked)}</span>
    </button>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem;
    height: calc(100dvh - var(--notice, 0px));
    min-height: 26rem;
    padding: 0.75rem max(0.5rem, 50vw - 32rem);
    background: var(--ink);
    text-align: center;
  }
  .asks {
    grid-template-rows: auto clamp(4.5rem, 11dvh, 7rem) minmax(0, 1fr) auto;
  }
  .eyebrow {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h1 {
    font-size: clamp(1.5rem, 5vmin, 2.75rem);
  }
  .notes {
    display: grid;
    gap: 1rem;
    align-content: safe center;
    overflow-y: auto;
    font-size: clamp(1.2rem, 3.5vmin, 1.8rem);
    overflow-wrap: anywhere;
  }
  .notes p {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
  }
  .asks .notes {
    gap: 0.1rem;
    font-size: clamp(0.9rem, 2.4vmin, 1.2rem);
  }
  .asks .notes p {
    flex-direction: row;
  }
  .notes :global(svg) {
    flex: none;
  }
  bdi,
  b {
    color: var(--gold);
  }
  b {
    display: block;
  }
  .asks b {
    display: inline;
  }
  .actions {
    display: grid;
    gap: 0.75rem;
    width: min(100%, 36rem);
    margin-inline: auto;
  }
  .actions .main {
    height: 4rem;
    padding-inline: 0.5rem;
    font-size: clamp(0.9rem, 2.6vmin, 1.25rem);
  }
</style>
