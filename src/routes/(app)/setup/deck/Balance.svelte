<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import { deckOfDraft, draft, optionsOfDraft, ownRolesOfDraft } from '$lib/setup/draft.svelte';
  import { useDeck } from '$lib/setup/deck';
  import { estimateOdds } from '$lib/setup/odds';
  import type { Estimate } from '$lib/setup/odds.worker';
  import { t } from '$lib/messages/index.svelte';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import type { Ending } from '$lib/engine/cards';
  import { dealFault } from '$lib/engine/legal';
  import { marginOf, type Odds } from '$lib/simulation/balance';
  import Bars from '$lib/ui/pages/Bars.svelte';
  import { campClass, roleName } from '$lib/messages/text/words';
  import Dialog from '$lib/ui/controls/Dialog.svelte';

  let estimate: Estimate | 'working' | 'failed' | 'noDeck' = $state.raw('working');
  let explaining = $state(false);

  const rules = $derived(rulesOf(draft));
  const deck = $derived(deckOfDraft(draft));
  // The deal is derived as a string, so that typing a name does not start a new estimate.
  const deal = $derived(
    dealFault(rules, deck, draft.names.length)
      ? null
      : JSON.stringify({
          rules: rules.id,
          options: optionsOfDraft(draft),
          deck,
          customRoles: ownRolesOfDraft(draft)
        })
  );
  const estimated: Estimate | null = $derived.by(() =>
    typeof estimate === 'string' ? null : estimate
  );

  $effect.pre(() => {
    estimate = deal ? 'working' : 'noDeck';
    if (deal) return estimateOdds(JSON.parse(deal), (now) => (estimate = now));
  });

  const isDealt = (side: string): boolean =>
    rules.roles.some((role) => role.side.id === side && deck[role.id]);

  const barsOf = ({ shares }: Odds): { ending: Ending; share: number }[] =>
    rules.endings
      .map((ending) => ({ ending, share: shares[ending.id] ?? 0 }))
      .filter(({ ending, share }) => share >= 0.005 || isDealt(ending.id));
</script>

<button
  class="button balance"
  data-balance={typeof estimate === 'string' ? estimate : 'fairer' in estimate ? 'done' : 'odds'}
  onclick={() => (explaining = true)}
>
  <span class="unseen">{t('balance.title')}</span>
  <span class="figures">
    {#if typeof estimate === 'string'}
      <span class="hint">{t(`balance.${estimate}`)}</span>
    {:else}
      <span class="shares">
        {#each barsOf(estimate.odds) as { ending, share } (ending.id)}
          <b class={campClass(ending)}>
            {t('balance.share', { side: t(ending.name), percent: Math.round(share * 100) })}
          </b>
        {/each}
      </span>
      <span class="scale">
        {#each barsOf(estimate.odds) as { ending, share } (ending.id)}
          <span class={campClass(ending)} style:flex-grow={share * 100}></span>
        {/each}
      </span>
      <small>
        {t('balance.note')}{#if estimate.fairer}<em>{t('balance.tryFairer')}</em>{/if}
      </small>
    {/if}
  </span>
  <Info size={20} />
</button>

{#if explaining}
  <Dialog title={t('balance.title')} onclose={() => (explaining = false)}>
    {#if estimated}<Bars bars={barsOf(estimated.odds)} />{/if}
    {#if estimated?.odds.neutral !== undefined}
      <p>{t('balance.neutral', { percent: Math.round(estimated.odds.neutral * 100) })}</p>
    {/if}
    {#if estimated?.fairer}
      {const { deck: fairer, odds } = $derived(estimated.fairer)}
      <h3 class="eyebrow">{t('balance.fairer')}</h3>
      <div class="row spread">
        <div class="changes">
          {#each rules.roles as role (role.id)}
            {const [from, to] = $derived([deck[role.id] ?? 0, fairer[role.id] ?? 0])}
            {#if from !== to}<b>{t('balance.change', { role: roleName(role), from, to })}</b>{/if}
          {/each}
        </div>
        <button class="button" onclick={() => (useDeck(fairer), (explaining = false))}>
          {t('balance.use')}
        </button>
      </div>
      <Bars bars={barsOf(odds)} />
    {:else if estimated?.fairer === null && rules.adjustableRoles.length > 0}
      <p>{t('balance.noFairer')}</p>
    {/if}
    <p class="hint">{t(rules.players.assumes ?? 'balance.assumes')}</p>
    {#if estimated}
      {const margin = $derived(Math.round(marginOf(estimated.odds) * 100))}
      <p class="hint">{t('balance.sample', { games: estimated.odds.games, margin })}</p>
    {/if}
  </Dialog>
{/if}

<style>
  .balance {
    flex: 1 1 17rem;
    max-width: 30rem;
    min-height: 3.5rem;
    padding: 0.1rem 0.75rem;
    border-color: var(--line);
    background: var(--panel);
    text-align: start;
  }
  .changes {
    display: grid;
    overflow-wrap: anywhere;
  }
  .figures {
    display: grid;
    flex: 1;
    gap: 0.2rem;
  }
  .shares,
  small {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.75rem;
    justify-content: space-between;
  }
  .shares {
    font-size: 0.9rem;
  }
  .shares b {
    color: var(--side);
  }
  .scale {
    display: flex;
    gap: 2px;
    height: 5px;
  }
  .scale span {
    border-radius: 3px;
    background: var(--side);
  }
  small {
    color: var(--muted);
    font-size: 0.75rem;
  }
  em {
    color: var(--gold);
    font-style: normal;
  }
</style>
