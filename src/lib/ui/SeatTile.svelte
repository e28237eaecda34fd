<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Eye from '@lucide/svelte/icons/eye';
  import { EMBLEMS } from '$lib/engine/emblem';
  import { t } from '$lib/messages/index.svelte';
  import type { SeatSecrets } from '$lib/views/host';
  import type { SeatView } from '$lib/views/table';
  import Emblem from './Emblem.svelte';
  import { widthOf } from './nameWidth';
  import { campClass, cardName } from './words';

  interface Props {
    view: SeatView;
    /** Only ever given on a human host's screen. */
    secrets?: SeatSecrets;
    /** Has the floor, or is awake. */
    lit?: boolean;
    winner?: boolean;
    /** Given while players are being picked. */
    picked?: boolean;
    ribbon?: 'red' | 'blue';
    /** Repeats the name upside down, as on a playing card, for the far side of the table. */
    twoWay?: boolean;
    /** Left out, the seat can't be tapped. */
    onclick?: () => void;
  }
  let {
    view,
    secrets,
    lit = false,
    winner = false,
    picked,
    ribbon,
    twoWay = false,
    onclick
  }: Props = $props();

  const card = $derived(twoWay ? null : (secrets?.card ?? view.card));
</script>

<button
  class={[
    'seat',
    card && campClass(card.role.side),
    ribbon,
    {
      lit,
      winner,
      twoWay,
      badge: card?.badge,
      dead: view.dead,
      byNumber: view.byNumber,
      suspect: view.suspect,
      long: view.name.length > 11,
      longest: view.name.length > 20
    }
  ]}
  style:--ems={twoWay ? widthOf(view.name) : undefined}
  data-seat={view.seat}
  aria-pressed={picked}
  disabled={!onclick}
  {onclick}
>
  <span class="number">{view.seat}</span>
  <span class="name" dir="auto">{view.name}</span>
  {#if twoWay}<span class="name far" dir="auto" aria-hidden="true">{view.name}</span>{/if}
  {#if card}<span class="role" style:--letters={t(card.role.name).length}>
      <span><Emblem of={card.role.emblem} /><span>{cardName(card)}</span></span>
    </span>{/if}
  <span class="tags">
    {#each secrets?.titles ?? [] as title (title.name)}
      <span class="tag secret">
        <Emblem of={title.emblem} size="1em" /><span class={{ unseen: view.dead }}>
          {t(title.name)}
        </span>
      </span>
    {/each}
    {#if winner}<span class="tag gold">{t('seat.winner')}</span>{/if}
    {#if view.dead}<span class="tag">
        <Emblem of={EMBLEMS.grave} size="1.1em" /><span class="unseen">{t('seat.dead')}</span>
      </span>{/if}
    {#if view.suspect}<span class="unseen">{t('seat.suspect')}</span>{/if}
    {#if view.fouls}<span class="tag red">{t('seat.fouls', { fouls: view.fouls })}</span>{/if}
    {#if view.secondLooks > 0}
      <span class="tag red" aria-hidden="true"><Eye size="1.1em" />{view.secondLooks}</span>
      <span class="unseen">{t('seat.secondLooks', { count: view.secondLooks })}</span>
    {/if}
    {#if view.looks > 0 || (picked && !twoWay)}<span class="tag gold">
        <Check size="1.1em" strokeWidth={3} />
      </span>{/if}
    {#if view.looks > 0}<span class="unseen">{t('seat.looks', { count: view.looks })}</span>{/if}
    {#if view.votes > 0}
      <span class="tag red votes" aria-hidden="true">{view.votes}</span>
      <span class="unseen">{t('seat.votes', { count: view.votes })}</span>
    {/if}
  </span>
</button>

<style>
  .seat {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.1rem;
    align-items: center;
    justify-content: center;
    min-width: 0;
    padding: 0.9rem 0.3rem 0.2rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--text);
  }
  .seat[aria-pressed]:enabled {
    border-color: var(--edge);
  }
  /* At night only the border tells, or opening a picker would brighten the room. */
  .seat.twoWay[aria-pressed='false']:enabled {
    border-color: #44445a;
  }
  .seat.twoWay[aria-pressed]:disabled {
    border-color: var(--line);
    background: var(--raised);
    color: var(--text);
  }
  .seat[aria-pressed]:disabled {
    border-color: transparent;
    background: var(--panel);
    color: var(--muted);
  }
  .number {
    position: absolute;
    top: 0.05rem;
    left: 0.4rem;
    color: var(--gold);
    font: 700 1rem/1 var(--display);
    font-variant-numeric: lining-nums;
  }
  .byNumber .number {
    font-size: 1.6rem;
  }
  .byNumber {
    padding-top: 1.3rem;
  }
  .name {
    --lines: 2;
    display: -webkit-box;
    max-width: 100%;
    overflow: hidden;
    font-size: 1.125rem;
    font-weight: 600;
    line-height: 1.15;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }
  .long .name {
    font-size: 0.9rem;
  }
  .longest .name {
    --lines: 3;
    font-size: 0.75rem;
    line-height: 1.1;
  }
  .role {
    container-type: inline-size;
    flex: none;
    width: 100%;
  }
  /* A role's name is never cut: it shrinks to one line, and a badge takes a second. */
  .role > span {
    display: flex;
    gap: 0.25em;
    align-items: center;
    justify-content: center;
    color: var(--side);
    font-size: min(0.8rem, 100cqi / (var(--letters) * 0.62 + 1.5));
    line-height: 1.15;
  }
  .badge .role span span {
    max-width: max(var(--letters) * 0.62em, 7em);
  }
  /* In a ring a seat can't grow, so the player's name gives way by whole lines. */
  :global(.ring) .seat {
    container: seat / size;
  }
  @container seat (height < 4rem) {
    .longest:has(.role) .name {
      --lines: 2;
    }
    .seat.badge:has(.role) .name {
      --lines: 1;
    }
  }
  .twoWay {
    gap: 0.2rem;
    padding: 0.2rem 0.3rem 0.2rem 1.5rem;
  }
  .twoWay .number {
    top: calc(50% - 0.5em);
  }
  /* As large as fits the seat twice over. A name too long for that is cut, not shrunk past reading. */
  .seat.twoWay .name {
    --tall: var(--seat-height, 4.25rem);
    --fits: min((var(--seat-width, 7rem) - 2.1rem) / var(--ems), (var(--tall) - 1.25rem) / 2.6);
    display: block;
    flex: none;
    font-size: max(0.85rem, var(--tall) / 7, var(--fits));
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .far {
    order: -1;
    rotate: 180deg;
  }

  .tags {
    position: absolute;
    top: -0.35rem;
    right: 0.2rem;
    display: flex;
    gap: 0.15rem;
    align-items: start;
  }
  .tag {
    display: flex;
    gap: 0.15rem;
    align-items: center;
    height: 1.1rem;
    padding: 0 0.3rem;
    border: 1px solid var(--edge);
    border-radius: 0.6rem;
    background: var(--ink);
    font-size: 0.7rem;
    font-weight: 600;
    line-height: 1;
    white-space: nowrap;
  }
  .tag.secret {
    border-color: var(--gold);
    color: var(--gold);
  }
  .tag.gold {
    border-color: var(--gold);
    background: var(--main);
    color: var(--on-main);
  }
  .tag.red {
    border-color: var(--killers);
    background: var(--blood);
    color: #fff;
  }
  .tag.votes {
    justify-content: center;
    min-width: 1.6rem;
    height: 1.6rem;
    margin-right: -0.35rem;
    border-radius: 0.8rem;
    font-size: 1rem;
  }

  .seat.dead {
    border-color: var(--line);
    border-style: dashed;
    background: var(--ink);
    color: var(--muted);
  }
  .dead .name {
    font-weight: 400;
    text-decoration: line-through var(--killers) 1px;
  }
  .seat.suspect {
    border: 2px dashed var(--killers);
  }
  .seat.seat.lit,
  .seat.seat.winner {
    border: 2px solid var(--gold);
  }
  .seat.seat[aria-pressed='true'] {
    border: 4px double var(--pick, var(--killers));
  }
  .blue {
    --pick: var(--town);
  }
</style>
