<script lang="ts">
  import type { Seat } from '$lib/engine/game';
  import { roleIn } from '$lib/engine/ruleSet';
  import { VERDICTS, type Points, type Verdict } from '$lib/engine/capabilities/scoring';
  import { t } from '$lib/messages/index.svelte';
  import { totalOf } from '$lib/tournament/standings';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import NumberField from '$lib/ui/controls/NumberField.svelte';
  import { pointsText, remarkText } from '$lib/messages/text/points';
  import { campClass } from '$lib/messages/text/words';
  import type { Protocol, Result } from './protocol';

  interface Props {
    protocol: Protocol;
    result: Result;
    ongive(verdict: Verdict, seat: Seat, points: number): unknown;
  }
  let { protocol, result, ongive }: Props = $props();
  const { rules, players } = $derived(protocol);

  const GIVEN = ['awards', 'penalties'] as const;

  /** What makes up a total. An award that a best move outweighs is not in it. */
  function itemsOf({ forWin, extras, stagePoints }: Points): string[] {
    const names = { ...rules.scoring.extras, ...rules.scoring.stagePoints };
    const items = [
      ['points.win', forWin],
      ...Object.entries(names).map(
        ([id, name]) => [name, extras[id] ?? stagePoints[id] ?? 0] as const
      )
    ] as const;
    return items.flatMap(([name, points]) =>
      points === 0 ? [] : `${t(name)}\u00a0${pointsText(points)}`
    );
  }
</script>

<section class="panel" aria-label={t('points.total')}>
  <div class="line hint head" aria-hidden="true">
    <span class="who">{t('standings.player')}</span>
    {#each GIVEN as verdict (verdict)}<span class={verdict}>{t(`points.${verdict}`)}</span>{/each}
    <span class="total">{t('points.total')}</span>
  </div>
  <ol>
    {#each result.points as points, index (index)}
      {const seat = index + 1}
      {const role = $derived(roleIn(rules, result.finished.roles[index]))}
      <li class="line">
        <span class="display seat">{seat}</span>
        <div class="who">
          <b><bdi>{players[index]?.name}</bdi></b>
          {#if role}<span class="hint role {campClass(role.side)}">
              <Emblem of={role.emblem} />{t(role.name)}
            </span>{/if}
        </div>
        <p class="hint items">{itemsOf(points).join(' · ')}</p>
        {#each GIVEN as verdict (verdict)}
          <div class={verdict}>
            <NumberField
              label="{t(`points.${verdict}`)}: {t('common.seat', { seat })}"
              value={result.finished[verdict][seat] ?? 0}
              range={VERDICTS[verdict]}
              optional
              onchange={(given) => ongive(verdict, seat, given)}
            />
          </div>
        {/each}
        <b class="total">{pointsText(totalOf(points))}</b>
      </li>
    {/each}
  </ol>
  <div role="status" class="warnings">
    {#each rules.scoring.warnings(result.finished) as warning, at (at)}
      <p class="warning">{remarkText(warning)}</p>
    {/each}
  </div>
</section>

<style>
  section {
    padding-block: 0.5rem 0.25rem;
  }
  ol {
    padding: 0;
  }
  .line {
    display: grid;
    grid-template:
      'seat who awards penalties total' auto
      'seat items awards penalties total' auto / 1.75rem minmax(0, 1fr) auto auto 4rem;
    column-gap: 0.5rem;
    align-items: center;
    padding-block: 0.3rem;
    line-height: 1.2;
  }
  li {
    border-top: 1px solid var(--line);
  }
  .seat {
    grid-area: seat;
    color: var(--gold);
    font-size: 1.5rem;
    font-variant-numeric: lining-nums;
  }
  .who {
    grid-area: who;
  }
  .warnings {
    position: sticky;
    bottom: 0;
    background: var(--panel);
  }
  .warning {
    padding-block: 0.25rem;
  }
  .role {
    color: var(--side);
    white-space: nowrap;
  }
  .role :global(svg) {
    margin-inline: 0.25rem;
    vertical-align: -0.25em;
  }
  .items {
    grid-area: items;
  }
  .awards {
    grid-area: awards;
  }
  .penalties {
    grid-area: penalties;
  }
  .awards,
  .penalties {
    min-width: 4.5rem;
    text-align: center;
  }
  .total {
    grid-area: total;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .head {
    font-size: 0.8rem;
  }
  @media (max-width: 36rem) {
    .line {
      grid-template:
        'seat who who who total' auto
        'items items awards penalties total' auto / 1.5rem minmax(0, 1fr) auto auto 3.4rem;
      gap: 0.2rem 0.3rem;
    }
    .head .who {
      display: none;
    }
  }
</style>
