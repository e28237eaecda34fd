<script lang="ts">
  import { untrack } from 'svelte';
  import { EMBLEMS } from '$lib/engine/art/emblem';
  import type { SeatSecrets } from '$lib/views/hosting/host';
  import type { SeatView } from '$lib/views/table';
  import { markersOn } from './markers';
  import { widthOf } from './nameWidth';
  import OwnMarkers from './OwnMarkers.svelte';
  import SeatCard from './SeatCard.svelte';
  import SeatMarkers from './SeatMarkers.svelte';
  import Token from './Token.svelte';
  import { campClass, cardName } from '../../messages/text/words';

  interface Props {
    view: SeatView;
    /** Only ever given on a human host's screen. */
    secrets?: SeatSecrets;
    /** The host's own markers, which are as secret. */
    words?: readonly string[];
    /** The player is speaking, or is awake. */
    lit?: boolean;
    winner?: boolean;
    /** At the end of the game, the seconds until this seat's card turns over. */
    turnsAfter?: number;
    /** Given while players are being picked. */
    picked?: boolean;
    ribbon?: 'red' | 'blue';
    /** Without this, the seat can't be tapped. */
    onclick?: () => void;
  }
  let {
    view,
    secrets,
    words = [],
    lit,
    winner,
    turnsAfter,
    picked,
    ribbon,
    onclick
  }: Props = $props();

  const card = $derived(secrets?.card ?? view.card);
  const name = $derived(view.name);
  const role = $derived(card && cardName(card));
  const turns = $derived(turnsAfter !== undefined);
  const markers = $derived(markersOn(view, { secrets, winner, picked }));
  /** A death is animated once, when it is announced, and not each time that the table is drawn. */
  const cameDead = untrack(() => view.dead);
</script>

<button
  class={[
    'seat',
    card && campClass(card.role.side),
    ribbon,
    {
      lit,
      dead: view.dead,
      faceUp: card,
      falls: view.dead && !cameDead,
      suspect: view.suspect,
      turns
    }
  ]}
  style:--after={turnsAfter && `${turnsAfter}s`}
  data-seat={view.seat}
  aria-pressed={picked}
  disabled={!onclick}
  {onclick}
>
  <span class="piece">
    {#if turns && card}
      <SeatCard role={card.role} seat={view.seat} />
    {:else}
      <Token
        side={card?.role.side}
        emblem={card?.role.emblem ?? (view.dead ? EMBLEMS.grave : undefined)}
        number={view.seat}
        dead={view.dead}
        isRead={!card && !view.dead}
      />
    {/if}
    {#if card || view.dead}<span class="number">{view.seat}</span>{/if}
  </span>
  <span class="plate">
    <!-- A seat with dir="auto" would be slow to restyle, so the name is a bdi. -->
    <bdi class="name" style:--ems={widthOf(name)}>{name}</bdi>
    {#if role}<span class="role" style:--ems={Math.max(...role.split(/[ +]/).map(widthOf))}>
        {role}
      </span>{/if}
  </span>
  {#if markers.length > 0}<SeatMarkers {markers} />{/if}
  <OwnMarkers {words} />
</button>

<style>
  .seat {
    --type: clamp(0.9rem, var(--seat-height) / 7.2, 1.4rem);
    --token: min(var(--seat-height) - var(--type) * 2.15, var(--seat-width) - 1.3rem);
    --text-width: calc(var(--seat-width) - 0.6rem);
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    min-width: 0;
    padding-top: 0.15rem;
    border-radius: var(--radius);
    color: var(--text);
  }
  .seat:not(.faceUp) {
    padding-top: calc(var(--type) * 0.4);
  }
  .piece {
    position: relative;
    flex: none;
    border-radius: 50%;
  }
  .number {
    position: absolute;
    top: 0;
    right: 78%;
    min-width: 1.5em;
    border: 1px solid var(--line);
    border-radius: 0.75em;
    background: var(--raised);
    font-size: max(0.7rem, var(--type) * 0.68);
    font-weight: 600;
    line-height: 1.4;
    white-space: nowrap;
  }
  /* The name plate hangs under the token, and a long name overlaps the token's foot. */
  .plate {
    position: absolute;
    bottom: 0;
    display: flex;
    flex-direction: column;
    min-width: 62%;
    max-width: 100%;
    padding: 0.1rem 0.2rem;
    border: 1px solid var(--plate-edge, var(--rim));
    border-radius: 0.5rem;
    background: var(--plate, var(--raised));
  }
  .seat:not(.faceUp) .plate {
    bottom: calc(var(--type) * 0.25);
  }
  .name {
    display: -webkit-box;
    /* The tails of letters hang below the last line. */
    margin-bottom: -0.1em;
    padding-bottom: 0.1em;
    overflow: hidden;
    font-size: clamp(max(0.72rem, var(--type) * 0.66), var(--text-width) / var(--ems), var(--type));
    font-weight: 600;
    line-height: 1.12;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines, 2);
    line-clamp: var(--lines, 2);
  }
  /* On a small seat a long name is cut short, so that the emblem stays whole. */
  .faceUp .plate {
    --lines: var(--name-lines);
  }
  /* A role's name is never cut. Its longest word shrinks to fit, as far as stays readable. */
  .role {
    margin-inline: -0.2rem;
    overflow-wrap: anywhere;
    color: var(--side);
    font-size: clamp(0.69rem, var(--text-width) / var(--ems), max(0.72rem, var(--type) * 0.7));
    font-weight: 600;
    line-height: 1.1;
  }

  .dead {
    --plate: var(--ink);
    --plate-edge: var(--line);
    color: var(--muted);
  }
  .dead:not(.turns) .name {
    font-weight: 400;
    text-decoration: line-through 1px;
  }
  /* While players are being picked, a seat that can't be picked is dimmed. */
  [aria-pressed]:disabled:not(.lit) .piece {
    background: var(--cloth);
  }
  [aria-pressed]:disabled:not(.lit) .piece > :global(svg) {
    opacity: 0.5;
  }
  .suspect .plate {
    outline: 2px dashed var(--killers);
    outline-offset: -1px;
  }
  .lit,
  [aria-pressed='true'] {
    --plate: var(--halo);
    --plate-edge: var(--halo);
    --side: var(--ink);
    color: var(--ink);
  }
  .lit {
    --halo: var(--gold);
  }
  [aria-pressed='true'] {
    --halo: var(--killers);
  }
  .blue[aria-pressed='true'] {
    --halo: var(--town);
  }
  :is(.lit, [aria-pressed='true']) .piece {
    background: var(--cloth);
    box-shadow:
      0 0 0 0.12rem var(--cloth),
      0 0 0 0.34rem var(--halo);
  }
  :is(.lit, [aria-pressed='true']) .number {
    color: var(--text);
  }
  /* The plate is not filled at night, because that would light the room. */
  :global(.night) .seat:is(.lit, [aria-pressed='true']) {
    --plate: var(--raised);
    --side: var(--text);
    color: var(--halo);
  }

  .falls .piece {
    animation: fall 0.9s ease-in;
  }
  .falls :global(.band) {
    stroke-dasharray: 1;
    animation: strike 0.9s ease-in;
  }
  .turns .role,
  .turns :global(.laurels) {
    animation: appear 0.01s calc(var(--after, 0s) + 0.3s) backwards;
  }
  @keyframes fall {
    0% {
      transform: scale(1.7) rotate(-16deg);
    }
    35%,
    100% {
      transform: none;
    }
    45% {
      transform: scale(0.88) rotate(7deg);
    }
    60% {
      transform: rotate(-4deg);
    }
  }
  @keyframes strike {
    0%,
    55% {
      stroke-dashoffset: 1;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
