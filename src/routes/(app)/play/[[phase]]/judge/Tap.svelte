<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '$lib/engine/game';
  import { roleIn } from '$lib/engine/ruleSet';
  import { rulesOf } from '$lib/machines/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import { list } from '$lib/messages/phrases';
  import { moveOf } from '$lib/record/picks';
  import { namesOf } from '$lib/ui/words';
  import { awakeAt } from '$lib/views/host';
  import { choiceAt } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Clock from '../scenes/Clock.svelte';
  import Stage from '../Stage.svelte';
  import SeatCount from './SeatCount.svelte';

  const board = getBoard();
  const step = untrack(() => board.step);
  const rules = rulesOf(untrack(() => board.table));
  const { nobody, upTo, countsSeats } = step.prompt === 'tap' ? step : {};
  const choice = $derived(choiceAt(board.snapshot));
  const picked = $derived(board.live.progress.picks ?? []);

  function make(picks: readonly Seat[]): void {
    const move = moveOf(board.snapshot, { picks, instead: false });
    if (move) board.answer({ type: 'play.move', move });
  }

  function pick(seat: Seat): void {
    const completes = !upTo && !picked.includes(seat) && picked.length + 1 === choice.count;
    if (completes) make([...picked, seat]);
    else board.answer({ type: 'play.tap', seat });
  }

  board.lendSeats(() => ({ targets: choice.targets, picked, pick }));

  const main = $derived.by(() => {
    if (!nobody) return { label: t('pick.prompt') };
    const confirm = rules.moves[step.awaits ?? '']?.confirm ?? 'pick.confirm';
    const label = picked.length > 0 ? t(confirm, { names: list(picked.map(String)) }) : t(nobody);
    return { label, run: () => make(picked) };
  });

  const role = step.awaits === 'identify' && roleIn(rules, step.caller);
  const hostOnly = $derived(
    step.note
      ? t(step.note)
      : t('judge.tapNamed', { names: namesOf(board.table.seats, awakeAt(board.snapshot)) })
  );
</script>

<Stage {main} lines={role ? [] : undefined} hostOnly={role ? undefined : hostOnly}>
  {#if role}
    <p class="display">
      {t('host.identify', { role: t(role.name), picked: picked.length, count: choice.count })}
    </p>
  {:else if countsSeats}
    <SeatCount />
  {:else}
    <Clock />
  {/if}
</Stage>

<style>
  p {
    color: var(--gold);
    font-size: clamp(1.6rem, 5vmin, 3rem);
  }
</style>
