<script lang="ts">
  import type { Secret } from '$lib/engine/cards';
  import type { Seat } from '$lib/engine/game';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { namesOf } from '$lib/messages/text/words';
  import type { PickView } from '$lib/views/pick';
  import TurnClock from '../clock/TurnClock.svelte';
  import Stage from '../frame/Stage.svelte';
  import { AskingAgain } from './askingAgain.svelte';
  import Ribbon from './Ribbon.svelte';

  interface Props {
    view: PickView;
    /** What the role must know before it picks, where no host is there to tell it. */
    briefing?: Secret | null;
  }
  let { view, briefing }: Props = $props();

  const board = getBoard();
  const { picks, other } = $derived(view);
  const nobody = $derived(view.nobody ?? 'pick.nobody');
  const isOpen = $derived(!board.turn.isClosing);
  const names = (seats: readonly Seat[]): string => namesOf(board.table.seats, seats);

  const again = new AskingAgain(() => ({
    askAgain: view.askAgain,
    seat: picks?.[0],
    withExtra: !!other?.isOn
  }));

  /** Where a button does one thing and a seat another, the prompt says what a seat does. */
  const whatToTap = $derived.by(() => {
    if (!view.hasTargets) return t('pick.answerFirst');
    return other?.isExtra ? t(view.confirm, { names: t('pick.prompt') }) : t('pick.prompt');
  });

  const main = $derived.by(() => {
    const run = isOpen && (() => again.confirm(() => board.send({ type: 'confirm' })));
    const extra = other?.isExtra && other.isOn ? [t(other.offer)] : [];
    if (picks?.length === 0) {
      const chosen = extra[0] ?? t(nobody);
      return {
        label: other?.isExtra ? t('pick.confirm', { names: chosen }) : t('pick.confirmNobody'),
        run
      };
    }
    if (!picks) return { label: whatToTap };
    if (!view.isWhole) return { label: t('pick.another') };
    const effects = view.effects.map(({ says, seat }) => t(says, { names: names([seat]) }));
    if (effects.length > 0) return { label: effects.join(' · '), run };
    const confirm = (again.question && view.askAgain?.yes) || view.confirm;
    return { label: [...extra, t(confirm, { names: names(picks) })].join(' · '), run };
  });
</script>

<Stage {main}>
  {#if view.hasRibbon}
    <Ribbon colour="red" label={names(picks ?? []) || t(picks ? nobody : 'pick.ribbon')} />
  {:else if view.isPair}
    <div class="row centred">
      {#each ['red', 'blue'] as const as colour, count (colour)}
        <Ribbon
          {colour}
          label={names(picks?.slice(count, count + 1) ?? []) || t(`pick.${colour}`)}
          onclick={() => board.send({ type: 'tapRibbon', count })}
        />
      {/each}
    </div>
  {/if}
  {#if again.question}
    <!-- It is set apart from the script, because a host who read it out would name the victim. -->
    <div class="again" role="alert">
      <p class="eyebrow">{t('pick.notAloud')}</p>
      <p class="briefing" data-ask-again>{t(again.question, { names: names(picks ?? []) })}</p>
    </div>
  {:else if briefing}
    <p class="briefing" data-briefing>{`${t(briefing.says)} ${names(briefing.seats)}`.trim()}</p>
  {/if}
  <TurnClock />
  {#snippet others()}
    {#if isOpen && view.mayPickNobody}
      <button
        class="button"
        aria-pressed={picks?.length === 0}
        onclick={() => board.send({ type: 'tapNobody' })}
      >
        {t(nobody)}
      </button>
    {/if}
    {#if isOpen && other?.isOpen}
      <button
        class="button"
        aria-pressed={other.isOn}
        onclick={() => board.send({ type: 'tapOtherChoice' })}
      >
        {t(other.offer)}
      </button>
    {/if}
  {/snippet}
</Stage>

<style>
  .again {
    padding: 0.5rem 0.9rem;
    border: 1px dashed var(--killers);
    border-radius: var(--radius);
  }
  .again .eyebrow {
    margin: 0;
    color: var(--killers);
  }
  .briefing {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
