<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import { deckOfDraft, draft, optionsOfDraft, ownRolesOfDraft } from '$lib/setup/draft.svelte';
  import { useDeck } from '$lib/setup/deck';
  import { weigh } from '$lib/setup/odds';
  import type { Weighing } from '$lib/setup/odds.worker';
  import { t } from '$lib/messages/index.svelte';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import type { Ending } from '$lib/engine/cards';
  import { dealFault } from '$lib/engine/legal';
  import { marginOf, type Odds } from '$lib/simulation/balance';
  import Bars from '$lib/ui/pages/Bars.svelte';
  import { campClass, roleName } from '$lib/messages/text/words';
  import Dialog from '$lib/ui/controls/Dialog.svelte';

  let weighing: Weighing | 'working' | 'failed' | 'noDeck' = $state.raw('working');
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
  const weighed: Weighing | null = $derived.by(() =>
    typeof weighing === 'string' ? null : weighing
  );

  $effect.pre(() => {
    weighing = deal ? 'working' : 'noDeck';
    if (deal) return weigh(JSON.parse(deal), (now) => (weighing = now));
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
  data-balance={typeof weighing === 'string' ? weighing : 'fairer' in weighing ? 'done' : 'odds'}
  onclick={() => (explaining = true)}
>
  <span class="unseen">{t('balance.title')}</span>
  <span class="figures">
    {#if typeof weighing === 'string'}
      <span class="hint">{t(`balance.${weighing}`)}</span>
    {:else}
      <span class="shares">
        {#each barsOf(weighing.odds) as { ending, share } (ending.id)}
          <b class={campClass(ending)}>
            {t('balance.share', { side: t(ending.name), percent: Math.round(share * 100) })}
          </b>
        {/each}
      </span>
      <span class="scale">
        {#each barsOf(weighing.odds) as { ending, share } (ending.id)}
          <span class={campClass(ending)} style:flex-grow={share * 100}></span>
        {/each}
      </span>
      <small>
        {t('balance.note')}{#if weighing.fairer}<em>{t('balance.tryFairer')}</em>{/if}
      </small>
    {/if}
  </span>
  <Info size={20} />
</button>

{#if explaining}
  <Dialog title={t('balance.title')} onclose={() => (explaining = false)}>
    {#if weighed}<Bars bars={barsOf(weighed.odds)} />{/if}
    {#if weighed?.odds.neutral !== undefined}
      <p>{t('balance.neutral', { percent: Math.round(weighed.odds.neutral * 100) })}</p>
    {/if}
    {#if weighed?.fairer}
      {const { deck: fairer, odds } = $derived(weighed.fairer)}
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
    {:else if weighed?.fairer === null && rules.adjustableRoles.length > 0}
      <p>{t('balance.noFairer')}</p>
    {/if}
    <p class="hint">{t(rules.players.assumes ?? 'balance.assumes')}</p>
    {#if weighed}
      {const margin = $derived(Math.round(marginOf(weighed.odds) * 100))}
      <p class="hint">{t('balance.sample', { games: weighed.odds.games, margin })}</p>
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
