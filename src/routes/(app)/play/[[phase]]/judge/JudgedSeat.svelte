<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import MicOff from '@lucide/svelte/icons/mic-off';
  import type { Card, Title } from '$lib/engine/cards';

  import { t } from '$lib/messages/index.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import { DOOR } from '$lib/ui/seats/markers';
  import OwnMarkers from '$lib/ui/seats/OwnMarkers.svelte';
  import Token from '$lib/ui/seats/Token.svelte';
  import { cardName } from '$lib/messages/text/words';
  import type { SeatStanding } from '$lib/views/hosting/judge';
  import type { SeatView } from '$lib/views/table';

  interface Props {
    view: SeatView;
    standing: SeatStanding;
    /** `card`, `markers`, `words` and `shot` are passed only with the secrets on. */
    card?: Card | null;
    markers?: readonly Title[];
    words: readonly string[];
    shot: boolean;
    lit?: boolean;
    picked?: boolean;
    /** Without this, the seat can't be tapped. */
    onclick?: () => void;
    onfoul: () => void;
  }
  let {
    view,
    standing,
    card,
    markers = [],
    words,
    shot,
    lit = false,
    picked,
    onclick,
    onfoul
  }: Props = $props();

  const fouls = $derived(view.fouls ?? 0);
</script>

<div class={['place', { lit, picked, dead: view.dead || shot, nominee: standing.nominated }]}>
  <button class="seat" data-seat={view.seat} aria-pressed={picked} disabled={!onclick} {onclick}>
    <span class="piece">
      <Token
        side={card?.role.side}
        emblem={card?.role.emblem}
        number={view.seat}
        dead={view.dead}
      />
      {#if shot || ((standing.silenced || view.hasLeft) && !view.dead)}<span class="marker">
          {#if shot}<Crosshair size="1.1em" />{:else if view.hasLeft}<Emblem
              of={DOOR}
              size="1.1em"
            />{:else}<MicOff size="1.1em" />{/if}
        </span>{/if}
      <span class="picks">
        {#each markers as { name, emblem } (name)}
          <span title={t(name)}>
            <Emblem of={emblem} size="1.15em" /><span class="unseen">{t(name)}</span>
          </span>
        {/each}
      </span>
    </span>
    <span class="plate">
      <b class={['number', { unseen: !card }]}>{view.seat}</b>
      <bdi class="name">{view.name}</bdi>
    </span>
    {#if card}<span class="card unseen">{cardName(card)}</span>{/if}
    {#if shot || view.dead}<span class="unseen">{t('seat.dead')}</span>
    {:else if view.hasLeft}<span class="unseen">{t('leaver.marker')}</span>
    {:else if standing.silenced}<span class="unseen">{t('judge.silenced')}</span>{/if}
    {#if standing.nominated}<span class="unseen">{t('judge.nominated')}</span>{/if}
    <OwnMarkers {words} />
  </button>
  {#if standing.lastFoul}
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
  {/if}
</div>

<style>
  .place {
    --token: min(var(--seat-height) - 1.6rem, var(--seat-width) - 4.2rem);
    display: flex;
    gap: 0.15rem;
    align-items: center;
    min-width: 0;
  }
  .seat {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    align-self: stretch;
    justify-content: center;
    min-width: 0;
    border-radius: var(--radius);
  }
  .piece {
    position: relative;
    border-radius: 50%;
  }
  .marker {
    position: absolute;
    top: 0;
    right: -0.4rem;
    display: flex;
    padding: 0.2rem;
    border-radius: 50%;
    background: var(--text);
    color: var(--ink);
  }
  .picks {
    position: absolute;
    top: 0;
    left: -0.6em;
    z-index: 1;
    display: flex;
    flex-flow: column wrap;
    gap: 1px;
    height: 100%;
  }
  .picks > span {
    display: flex;
    padding: 0.15em;
    border-radius: 0.3em;
    background: var(--text);
    color: var(--ink);
  }
  :global(.grid) .picks {
    font-size: 0.8rem;
  }
  /* A token this small has its number where the marker would stand. */
  :global(.grid) .marker {
    top: -0.35rem;
    right: -0.45rem;
    z-index: 1;
    padding: 0.15rem;
    font-size: 0.8rem;
  }
  .plate {
    position: relative;
    display: flex;
    gap: 0.3rem;
    justify-content: center;
    min-width: 62%;
    max-width: 100%;
    margin-top: -0.2rem;
    padding: 0.1rem 0.3rem;
    border: 1px solid var(--halo, var(--rim));
    border-radius: 0.5rem;
    background: var(--raised);
    font-weight: 600;
    line-height: 1.3;
    white-space: nowrap;
  }
  .number {
    color: var(--gold);
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .foul {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.2rem;
    align-items: center;
    justify-content: center;
    width: max(var(--target), 3rem);
    height: min(3.75rem, 100%);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--muted);
    font-size: 0.7rem;
    line-height: 1;
    white-space: nowrap;
  }
  .foul:disabled {
    border-color: var(--line);
    background: var(--panel);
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
  .nominee .plate {
    outline: 2px dashed var(--killers);
    outline-offset: -1px;
  }
  .dead .name {
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through 1px;
  }
  .lit {
    --halo: var(--gold);
  }
  .picked {
    --halo: var(--killers);
  }
  :is(.lit, .picked) .piece {
    box-shadow:
      0 0 0 0.12rem var(--cloth),
      0 0 0 0.34rem var(--halo);
  }
  .picked .plate {
    border-width: 3px;
    border-style: double;
  }
  /* All ten seats and the step share a phone's screen, so the name stands beside its token. */
  :global(.grid) .place {
    --token: 2.6rem;
  }
  :global(.grid) .seat {
    flex-direction: row;
    padding-left: 0.2rem;
  }
  :global(.grid) .plate {
    flex: 1;
    min-width: 0;
    margin: 0 0 0 -0.15rem;
    font-size: 0.8rem;
  }
</style>
