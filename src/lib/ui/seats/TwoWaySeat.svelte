<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import type { SeatView } from '$lib/views/table';
  import { widthOf } from './nameWidth';

  interface Props {
    view: SeatView;
    /** Given while players are being picked. */
    picked?: boolean;
    ribbon?: 'red' | 'blue';
    /** Without this, the seat can't be tapped. */
    onclick?: () => void;
  }
  /** A seat in the tablet's night. Its name is repeated upside down, as on a playing card, for the far side of the table. */
  let { view, picked, ribbon, onclick }: Props = $props();

  const name = $derived(view.name);
</script>

<button
  class={[ribbon, { dead: view.dead, left: view.hasLeft }]}
  style:--ems={widthOf(name)}
  data-seat={view.seat}
  aria-pressed={picked}
  disabled={!onclick}
  {onclick}
>
  <span class="number display">{view.seat}</span>
  <bdi class="name">{name}</bdi>
  <bdi class="name far" aria-hidden="true">{name}</bdi>
  {#if view.dead}<span class="unseen">{t('seat.dead')}</span>
  {:else if view.hasLeft}<span class="unseen">{t('leaver.marker')}</span>{/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    align-items: center;
    justify-content: center;
    min-width: 0;
    margin: 0.05rem;
    padding: 0.2rem 0.25rem 0.2rem 1.4rem;
    border: 1px solid var(--line);
    border-radius: calc(var(--seat-height) / 2.6);
    background: var(--raised);
    color: var(--text);
  }
  /* Only the border changes, or opening a picker would brighten the room. */
  [aria-pressed='false']:enabled {
    border-color: #44445a;
  }
  .number {
    position: absolute;
    top: calc(50% - 0.55em);
    left: 0.4rem;
    color: var(--gold);
    font-variant-numeric: lining-nums;
  }
  /* The name is as large as fits the seat twice. A longer name is cut rather than made unreadable. */
  .name {
    --fits: min((var(--seat-width) - 1.9rem) / var(--ems), (var(--seat-height) - 1.7rem) / 2.25);
    flex: none;
    max-width: 100%;
    overflow: hidden;
    font-size: max(0.75rem, var(--seat-height) / 7, var(--fits));
    font-weight: 600;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .far {
    order: -1;
    rotate: 180deg;
  }
  .left {
    border-style: dashed;
    color: var(--muted);
  }
  .dead {
    border-style: dashed;
    background: var(--ink);
    color: var(--muted);
  }
  .dead .name {
    font-weight: 400;
    text-decoration: line-through var(--killers) 1px;
  }
  button[aria-pressed='true'] {
    outline: 4px double var(--pick, var(--killers));
    outline-offset: -4px;
  }
  button[aria-pressed='true']:focus-visible {
    box-shadow: 0 0 0 3px var(--text);
  }
  .blue {
    --pick: var(--town);
  }
</style>
