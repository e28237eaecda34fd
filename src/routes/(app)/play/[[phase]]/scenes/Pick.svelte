<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '$lib/engine/game';
  import { roleIn } from '$lib/engine/ruleSet';
  import { rulesOf } from '$lib/machines/ruleSets';
  import type { Change } from '$lib/machines/session/change';
  import { t } from '$lib/messages/index.svelte';
  import { moveOf } from '$lib/record/picks';
  import { namesOf } from '$lib/ui/words';
  import { awakeAt } from '$lib/views/host';
  import { needsNoConfirming } from '$lib/views/pace';
  import { choiceAt, secretAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';
  import Ribbon from './Ribbon.svelte';
  import TurnClock from './TurnClock.svelte';

  const board = getBoard();
  const { snapshot, step } = untrack(() => ({ snapshot: board.snapshot, step: board.step }));
  const rules = rulesOf(snapshot.context.game);
  const choice = choiceAt(snapshot);
  const briefing = secretAt(snapshot);
  const { also, confirm, nobody = 'pick.nobody' } = step.prompt === 'pick' ? step : {};
  const { instead } = $derived(board.live.progress);
  // With its switch on, a move is whole though it names nobody.
  const picks = $derived(board.live.progress.picks ?? (also && instead ? [] : null));

  const open = $derived(!board.turn.isClosing);
  const names = (seats: readonly Seat[]): string => namesOf(board.table.seats, seats);

  board.lendSeats(() => ({
    targets: open ? choice.targets : [],
    picked: picks ?? [],
    ribbons: choice.pair,
    pick: (seat) =>
      enter([...(picks ?? []).filter((each) => each !== seat), seat], { type: 'play.tap', seat })
  }));

  /** The tap that completes a pick may make its move. A pair, or a pick with a switch, is looked over first. */
  function enter(seats: readonly Seat[], tap: Change): void {
    const isWhole = !also && !choice.pair && [0, choice.count].includes(seats.length);
    const move = isWhole && moveOf(snapshot, { picks: seats, instead });
    board.answer(move && needsNoConfirming(board.live) ? { type: 'play.move', move } : tap);
  }

  const main = $derived.by(() => {
    const run = open && (() => board.answer({ type: 'play.confirm' }));

    const switched = also && instead ? [t(also.offer)] : [];
    if (picks?.length === 0)
      return {
        label: also
          ? t('pick.confirm', { names: switched[0] ?? t(nobody) })
          : t('pick.confirmNobody'),
        run
      };
    if (picks?.length !== choice.count) return { label: t('pick.prompt') };
    const own = rules.moves[moveOf(snapshot, { picks, instead })?.type ?? '']?.confirm ?? confirm;
    // The tablet's confirmations read the same whatever the role, unless a slip would swap two effects.
    const verb = ((also || !board.byTablet) && own) || 'pick.confirm';
    return { label: [...switched, t(verb, { names: names(picks) })].join(' · '), run };
  });

  const told = $derived(briefing ? `${t(briefing.says)} ${names(briefing.seats)}`.trim() : '');

  const hostOnly = $derived.by(() => {
    const role = step.awaits === 'identify' && roleIn(rules, step.caller);
    if (role)
      return t('host.identify', {
        role: t(role.name),
        picked: picks?.length ?? 0,
        count: choice.count
      });
    if (step.note) return t(step.note);
    return step.eyes === 'caller'
      ? t('host.awake', { names: names(awakeAt(snapshot)) })
      : undefined;
  });
</script>

<Stage {main} {hostOnly} secret={briefing}>
  {#if step.prompt === 'pick' && step.ribbon}
    <Ribbon colour="red" label={names(picks ?? []) || t(picks ? nobody : 'pick.ribbon')} />
  {:else if choice.pair}
    <div class="row centred">
      {#each ['red', 'blue'] as const as colour, count (colour)}
        <Ribbon
          {colour}
          label={names(picks?.slice(count, count + 1) ?? []) || t(`pick.${colour}`)}
          onclick={() => board.answer({ type: 'play.keepPicks', count })}
        />
      {/each}
    </div>
  {/if}
  {#if told && board.byTablet}<p class="briefing" data-briefing>{told}</p>{/if}
  <TurnClock />
  {#snippet others()}
    {#if open && choice.mayPickNobody}
      <button
        class="button"
        aria-pressed={picks?.length === 0}
        onclick={() => enter([], { type: 'play.nobody' })}
      >
        {t(nobody)}
      </button>
    {/if}
    {#if open && choice.instead}
      <button
        class="button"
        aria-pressed={instead}
        onclick={() => board.answer({ type: 'play.instead' })}
      >
        {t(choice.instead)}
      </button>
    {/if}
  {/snippet}
</Stage>

<style>
  .briefing {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
