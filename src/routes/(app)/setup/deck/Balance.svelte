<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Scale from '@lucide/svelte/icons/scale';
  import { deckOfDraft, draft, fixedOptionsOf, ownRolesOfDraft } from '$lib/setup/draft.svelte';
  import { useDeck } from '$lib/setup/deck';
  import { estimateOdds } from '$lib/setup/odds';
  import type { Estimate } from '$lib/setup/odds.worker';
  import { t } from '$lib/messages/index.svelte';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { playsFor, type Ending } from '$lib/engine/cards';
  import { dealFault } from '$lib/engine/legal';
  import { endingIn } from '$lib/engine/ruleSet';
  import { marginOf, type Odds } from '$lib/simulation/balance';
  import Bars from '$lib/ui/pages/Bars.svelte';
  import { roleName } from '$lib/messages/text/words';

  let estimate: Estimate | 'working' | 'failed' | 'noDeck' = $state.raw('working');

  const rules = $derived(rulesOf(draft));
  const deck = $derived(deckOfDraft(draft));
  // The deal is derived as a string, so that typing a name does not start a new estimate.
  const deal = $derived(
    dealFault(rules, deck, draft.names.length)
      ? null
      : JSON.stringify({
          rules: rules.id,
          options: fixedOptionsOf(draft),
          deck,
          spare: draft.deal === 'cards' ? draft.spare : undefined,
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
    rules.roles.some((role) => playsFor(role, rules.endings) === side && deck[role.id]);

  const barsOf = ({ shares }: Odds): { ending: Ending; share: number }[] =>
    rules.endings
      .map((ending) => ({ ending, share: shares[ending.id] ?? 0 }))
      .filter(({ ending, share }) => share >= 0.005 || isDealt(ending.id));
</script>

<section
  class="panel stack"
  data-balance={typeof estimate === 'string' ? estimate : 'fairer' in estimate ? 'done' : 'odds'}
>
  <h3>{t('balance.title')} <span class="hint">{t('balance.note')}</span></h3>
  {#if typeof estimate === 'string'}<p class="hint">{t(`balance.${estimate}`)}</p>{/if}
  {#if estimated}
    {const { odds, fairer } = $derived(estimated)}
    {const favoured = $derived(endingIn(rules, estimated.favoured))}
    <Bars bars={barsOf(odds)} />
    {#if odds.neutral !== undefined}
      <p class="hint">{t('balance.neutral', { percent: Math.round(odds.neutral * 100) })}</p>
    {/if}
    <p class={['verdict', { favoured }]} role="status">
      {#if favoured}
        <Scale size={20} />
        {t('balance.favours', { side: t(favoured.name) })}
        {#if rules.adjustableRoles.length === 0}{t('balance.fixed')}
        {:else if fairer === null}{t('balance.noFairer')}{/if}
      {:else}<Check size={20} />{t('balance.fair')}{/if}
    </p>
    {#if fairer}
      <h4 class="eyebrow">{t('balance.fairer')}</h4>
      <div class="row spread">
        <div class="changes">
          {#each rules.roles as role (role.id)}
            {const [from, to] = $derived([deck[role.id] ?? 0, fairer.deck[role.id] ?? 0])}
            {#if from !== to}<b>{t('balance.change', { role: roleName(role), from, to })}</b>{/if}
          {/each}
        </div>
        <button class="button" onclick={() => useDeck(fairer.deck)}>{t('balance.use')}</button>
      </div>
      <Bars bars={barsOf(fairer.odds)} />
    {/if}
    <details class="hint">
      <summary>{t('balance.how')}</summary>
      <p>{t(rules.players.assumes ?? 'balance.assumes')}</p>
      <p>{t('balance.sample', { games: odds.games, margin: Math.round(marginOf(odds) * 100) })}</p>
    </details>
  {/if}
</section>

<style>
  /* The usual height is kept while the odds are worked out, so that little moves when they come. */
  section {
    gap: 0.4rem;
    min-height: 12rem;
    padding: 0.6rem 0.75rem 0;
  }
  h3 {
    font-size: 1rem;
  }
  h3 span {
    display: block;
    font-weight: 400;
  }
  .verdict {
    display: flex;
    gap: 0.4rem;
  }
  .favoured {
    color: var(--gold);
  }
  .changes {
    display: grid;
  }
  summary {
    padding-block: calc((var(--target) - 1.4em) / 2);
    cursor: pointer;
  }
  details p {
    margin-bottom: 0.6rem;
  }
</style>
