<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { demoLog, demoSetup, everyRole } from '$lib/chart/demo';
  import { rehearse } from '$lib/chart/rehearsal';
  import type { ChartStates } from '$lib/chart/tableCharts';
  import { realClock } from '$lib/platform/time';
  import { unfinishedGame } from '$lib/storage/store';
  import { seeded } from '$lib/engine/chance';
  import { gameAddress } from '$lib/play/address';
  import { t } from '$lib/messages/index.svelte';
  import { findRules, RULE_SETS, rulesOf } from '$lib/machines/game/ruleSets';
  import Page from '$lib/ui/pages/Page.svelte';
  import { Playback } from './playback.svelte';
  import Charts from './Charts.svelte';

  const MAX_SEED = 999_999;
  /** With this seed, the first game in the list wakes every role and has a last act. */
  const DEFAULT_SEED = 36;

  const isSeed = (text: string | null): boolean =>
    /^\d+$/.test(text ?? '') && Number(text) <= MAX_SEED;

  // The address holds the choice, so that a link shows someone else the same game.
  const asked = $derived({
    rules: page.url.searchParams.get('rules'),
    seed: page.url.searchParams.get('seed'),
    deck: page.url.searchParams.get('deck')
  });
  const rules = $derived((findRules(asked.rules) ?? RULE_SETS[0])?.id ?? '');
  const seed = $derived(isSeed(asked.seed) ? Number(asked.seed) : DEFAULT_SEED);
  const hasChoice = $derived(everyRole(rulesOf({ rules })) !== null);
  const deck = $derived(hasChoice && asked.deck === 'all' ? 'all' : 'usual');
  const playback = $derived(new Playback(demoLog(rules, seed, deck)));
  let badSeed = $state(false);

  const inPlay = unfinishedGame().catch(() => undefined);

  const follow = (hear: (chartStates: ChartStates) => void): (() => void) =>
    rehearse(demoSetup(rules, seeded(seed), deck), realClock, hear);

  function choose(rules: string, seed: string, cards: string = deck): void {
    badSeed = !isSeed(seed);
    if (!badSeed)
      void goto(
        resolve(`/chart/?rules=${rules}&seed=${seed}${cards === 'all' ? '&deck=all' : ''}`),
        {
          replaceState: true,
          keepFocus: true
        }
      );
  }
</script>

<Page title={t('chart.demoTitle')} wide>
  {#snippet tools()}
    {#await inPlay then game}
      {#if game}<a class="button" href={resolve(gameAddress('/chart/', game.id))}>
          {t('chart.watch')}
        </a>{/if}
    {/await}
    <div class="choice">
      <select
        class="field"
        aria-label={t('chart.rules')}
        value={rules}
        onchange={(event) => choose(event.currentTarget.value, String(seed))}
      >
        {#each RULE_SETS as { id, shortName } (id)}<option value={id}>
            {t(shortName)}
          </option>{/each}
      </select>
      {#if hasChoice}
        <select
          class="field"
          aria-label={t('chart.deck')}
          value={deck}
          onchange={(event) => choose(rules, String(seed), event.currentTarget.value)}
        >
          {#each ['usual', 'all'] as const as id (id)}<option value={id}>
              {t(`chart.deck.${id}`)}
            </option>{/each}
        </select>
      {/if}
      <label>
        <span class="eyebrow">{t('chart.seed')}</span>
        <input
          class="field"
          inputmode="numeric"
          value={seed}
          aria-invalid={badSeed}
          onchange={(event) => choose(rules, event.currentTarget.value.trim())}
        />
      </label>
    </div>
  {/snippet}

  {#if badSeed}<p class="warning" role="alert">{t('chart.badSeed', { max: MAX_SEED })}</p>{/if}
  {#key playback}<Charts {playback} {follow} note={t('chart.rehearsal')} />{/key}
</Page>

<style>
  .choice,
  label {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  .choice {
    flex: 0 1 37rem;
    flex-wrap: wrap;
    gap: 0.5rem 0.75rem;
  }
  select {
    flex: 1 1 8rem;
    width: 8rem;
  }
  span {
    white-space: nowrap;
  }
  input {
    width: 5.5rem;
  }
</style>
