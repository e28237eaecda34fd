<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import MicOff from '@lucide/svelte/icons/mic-off';
  import type { Card } from '$lib/engine/cards';
  import { EMBLEMS } from '$lib/engine/emblem';
  import { t } from '$lib/messages/index.svelte';
  import Emblem from '$lib/ui/Emblem.svelte';
  import { campClass, cardName } from '$lib/ui/words';
  import type { SeatStanding } from '$lib/views/judge';
  import type { SeatView } from '$lib/views/table';

  interface Props {
    view: SeatView;
    standing: SeatStanding;
    /** These two are only given with the secrets on. */
    card?: Card | null;
    shot: boolean;
    lit?: boolean;
    picked?: boolean;
    /** Left out, the seat can't be tapped. */
    onclick?: () => void;
    onfoul: () => void;
  }
  let { view, standing, card, shot, lit = false, picked, onclick, onfoul }: Props = $props();

  const fouls = $derived(view.fouls ?? 0);
</script>

<div class={['place', { lit, picked, dead: view.dead || shot, nominee: standing.nominated }]}>
  <button class="seat" data-seat={view.seat} aria-pressed={picked} disabled={!onclick} {onclick}>
    <span class="head">
      <b class="number">{view.seat}</b>
      {#if card}<span class={['card', campClass(card.role.side)]}>
          <Emblem of={card.role.emblem} size="1em" /><span class="unseen">{cardName(card)}</span>
        </span>{/if}
      {#if shot}
        <Crosshair size="0.7em" /><span class="unseen">{t('seat.dead')}</span>
      {:else if view.dead}
        <Emblem of={EMBLEMS.grave} size="0.7em" /><span class="unseen">{t('seat.dead')}</span>
      {:else if standing.silenced}
        <MicOff size="0.6em" /><span class="unseen">{t('judge.silenced')}</span>
      {/if}
    </span>
    <span class="name" dir="auto">{view.name}</span>
    {#if standing.nominated}<span class="unseen">{t('judge.nominated')}</span>{/if}
  </button>
  <button
    class={['foul', { last: standing.mayFoul && fouls === standing.lastFoul - 1 }]}
    data-foul={view.seat}
    aria-label={t('judge.giveFoul', { seat: view.seat, fouls })}
    disabled={!standing.mayFoul}
    onclick={onfoul}
  >
    <span class="pips">
      {#each { length: standing.lastFoul }, index (index)}<i class={{ on: index < fouls }}
        ></i>{/each}
    </span>
    {t('judge.foul')}
  </button>
</div>

<style>
  .place {
    display: flex;
    min-width: 0;
    border-radius: var(--radius);
    outline: 1px solid var(--line);
    outline-offset: -1px;
    background: var(--raised);
  }
  .seat {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    padding-inline: 0.6rem 0.2rem;
    border-radius: var(--radius) 0 0 var(--radius);
    text-align: start;
  }
  .seat:disabled {
    color: var(--muted);
  }
  .head {
    display: flex;
    gap: 0.15em;
    align-items: center;
    font-size: 2.4rem;
    line-height: 1;
    white-space: nowrap;
  }
  .card {
    display: flex;
    color: var(--side);
    font-size: 0.85em;
  }
  .name {
    overflow: hidden;
    font-size: 0.95rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .foul {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.2rem;
    align-items: center;
    justify-content: center;
    width: max(var(--target), 3rem);
    border-left: 1px solid var(--line);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--panel);
    color: var(--muted);
    font-size: 0.7rem;
    line-height: 1;
    white-space: nowrap;
  }
  .foul:disabled {
    background: none;
    color: var(--edge);
  }
  .last {
    color: var(--warning);
    font-weight: 600;
  }
  .pips {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.15rem;
  }
  i {
    width: 0.75rem;
    height: 0.75rem;
    border: 1px solid var(--edge);
    border-radius: 50%;
  }
  i.on {
    border-color: var(--killers);
    background: var(--killers);
  }
  .nominee {
    outline: 2px dashed var(--killers);
  }
  .dead {
    outline: 1px dashed var(--line);
    background: var(--ink);
    color: var(--muted);
  }
  .dead .number {
    font-weight: 400;
  }
  .dead .name {
    text-decoration: line-through var(--killers) 1px;
  }
  .lit {
    outline: 3px solid var(--gold);
  }
  .lit .number {
    color: var(--gold);
  }
  .picked {
    outline: 4px double var(--killers);
  }
  :global(.grid) .head {
    font-size: 1.6rem;
  }
  :global(.grid) .name {
    font-size: 0.8rem;
    line-height: 1.3;
  }
</style>
