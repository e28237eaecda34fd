<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import type { Seat } from '$lib/rules/game';
  import { isPick } from '$lib/rules/moves';
  import { namesOf } from '$lib/ui/words';
  import { hostView } from '$lib/views/host';
  import { choiceAt, decisionOf } from '$lib/views/turn';
  import { getBoard } from '../board.svelte';
  import Stage from '../Stage.svelte';
  import Ribbon from './Ribbon.svelte';
  import TurnClock from './TurnClock.svelte';

  const board = getBoard();
  const { game } = board;
  const { snapshot, key } = game;
  const { name, caller } = game.step;
  const choice = choiceAt(snapshot);

  /** `[]` is nobody; `null` is no choice yet. */
  let picks: Seat[] | null = $state.raw(null);
  let sawPeek = $state(false);
  let ribbonTied = $state(caller === 'mafia');

  const names = (seats: readonly Seat[]): string => namesOf(game.table.seats, seats);
  const open = $derived(!ribbonTied && game.narrator.turn !== 'closing');

  function pick(seat: Seat): void {
    const picked = picks ?? [];
    const now = picked.includes(seat)
      ? picked.filter((each) => each !== seat)
      : [...picked.slice(0, choice.count - 1), seat];
    picks = now.length > 0 ? now : null;
  }

  board.lendSeats(() => ({
    targets: open ? choice.targets : [],
    picked: picks ?? [],
    ribbons: choice.type === 'pair',
    pick
  }));

  function confirm(): void {
    const decision = decisionOf(snapshot, picks ?? [], sawPeek);
    if (decision) void game.decide(decision, key);
  }

  const main = $derived.by(() => {
    if (ribbonTied) return { label: t('pick.ribbon'), run: () => (ribbonTied = false) };
    if (picks?.length === 0) return { label: t('pick.confirmNobody'), run: open && confirm };
    if (picks?.length !== choice.count) return { label: t('pick.prompt') };
    const type = sawPeek ? 'catch' : choice.type;
    // The tablet's confirmations read the same whatever the role.
    const verb = !game.byTablet && type && (isPick(type) || type === 'pair') ? type : 'confirm';
    return { label: t(`pick.${verb}`, { names: names(picks) }), run: open && confirm };
  });

  const hostOnly = $derived.by(() => {
    if (name === 'succession') return t('host.succession');
    if (name === 'identify' && caller && caller !== 'clan') {
      return t('host.identify', {
        role: t(`role.${caller}`),
        picked: picks?.length ?? 0,
        count: choice.count
      });
    }
    return name === 'choose'
      ? t('host.awake', { names: names(hostView(snapshot).awake) })
      : undefined;
  });
</script>

<Stage {main} {hostOnly}>
  {#if ribbonTied}
    <Ribbon colour="red" label={t('pick.red')} onclick={() => (ribbonTied = false)} />
  {:else if choice.type === 'pair'}
    <div class="row centred">
      <Ribbon
        colour="red"
        label={names(picks?.slice(0, 1) ?? []) || t('pick.red')}
        onclick={() => (picks = null)}
      />
      <Ribbon
        colour="blue"
        label={names(picks?.slice(1) ?? []) || t('pick.blue')}
        onclick={() => (picks = picks?.slice(0, 1) ?? null)}
      />
    </div>
  {/if}
  <TurnClock />
  {#snippet others()}
    {#if open && choice.mayPickNobody}
      <button
        class="button"
        aria-pressed={picks?.length === 0}
        onclick={() => ([picks, sawPeek] = [[], false])}
      >
        {t('pick.nobody')}
      </button>
    {/if}
    {#if open && choice.mayCatch}
      <button
        class="button"
        aria-pressed={sawPeek}
        onclick={() => ([picks, sawPeek] = [picks?.length ? picks : null, !sawPeek])}
      >
        {t('pick.sawPeek')}
      </button>
    {/if}
  {/snippet}
</Stage>
