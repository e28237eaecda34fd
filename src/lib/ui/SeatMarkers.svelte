<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Eye from '@lucide/svelte/icons/eye';
  import { EMBLEMS } from '$lib/engine/emblem';
  import { t } from '$lib/messages/index.svelte';
  import type { SeatSecrets } from '$lib/views/host';
  import type { SeatView } from '$lib/views/table';
  import Emblem from './Emblem.svelte';

  interface Props {
    view: SeatView;
    secrets?: SeatSecrets;
    winner?: boolean;
    picked?: boolean;
  }
  /** What has happened to a seat, as small markers on its token. */
  let { view, secrets, winner, picked }: Props = $props();
</script>

<span class="markers">
  {#if view.dead}<span class="unseen">{t('seat.dead')}</span>{/if}
  {#if view.suspect}<span class="unseen">{t('seat.suspect')}</span>{/if}
  {#if view.votes > 0}
    <span class="marker red votes" aria-hidden="true">{view.votes}</span>
    <span class="unseen">{t('seat.votes', { count: view.votes })}</span>
  {/if}
  {#if view.looks > 0 || picked}<span class="marker gold">
      <Check size="1em" strokeWidth={3.5} />
    </span>{/if}
  {#if view.looks > 0}<span class="unseen">{t('seat.looks', { count: view.looks })}</span>{/if}
  {#if winner}<span class="marker gold laurels">
      <Emblem of={EMBLEMS.laurels} /><span class="unseen">{t('seat.winner')}</span>
    </span>{/if}
  {#each secrets?.markers ?? [] as { name, emblem }, index (index)}
    <span class="marker tonight" title={t(name)}>
      <Emblem of={emblem} /><span class="unseen">{t(name)}</span>
    </span>
  {/each}
  {#each secrets?.titles ?? [] as { name, emblem } (name)}
    <span class="marker title" title={t(name)}>
      <Emblem of={emblem} size="1.1em" /><span class="unseen">{t(name)}</span>
    </span>
  {/each}
  {#if view.fouls ?? view.warnings}
    <span class="marker caution" aria-hidden="true">!{view.fouls ?? view.warnings}</span>
    <span class="unseen">
      {view.fouls
        ? t('seat.fouls', { fouls: view.fouls })
        : `${t('seat.warnings')}: ${view.warnings}`}
    </span>
  {/if}
  {#if view.secondLooks > 0}
    <span class="marker red" aria-hidden="true"><Eye size="1em" />{view.secondLooks}</span>
    <span class="unseen">{t('seat.secondLooks', { count: view.secondLooks })}</span>
  {/if}
</span>

<style>
  /* Down the token's right side, and then in a second column over it. */
  .markers {
    position: absolute;
    top: 0;
    right: max(0px, 50% - var(--token) / 2 - 1.1em);
    display: flex;
    flex-flow: column wrap-reverse;
    place-content: flex-start;
    gap: 1px;
    width: 100%;
    height: max(var(--token), 3.3em);
    font-size: calc(var(--type) * 0.88);
    pointer-events: none;
  }
  .marker {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 1.6em;
    height: 1.6em;
    border: 1px solid var(--ink);
    border-radius: 0.8em;
    font-weight: 600;
    line-height: 1;
    white-space: nowrap;
    pointer-events: auto;
  }
  .red {
    background: var(--blood);
    color: #fff;
  }
  .votes {
    font-size: 1.15em;
  }
  .gold {
    border-color: var(--gold);
    background: var(--main);
    color: var(--on-main);
  }
  .title {
    border: 2px solid var(--gold);
    background: var(--raised);
    color: var(--gold);
  }
  .tonight {
    border-radius: 0.3em;
    background: var(--text);
    color: var(--ink);
  }
  .caution {
    border-color: var(--warning);
    border-radius: 0.2em;
    background: var(--raised);
    color: var(--warning);
  }
</style>
