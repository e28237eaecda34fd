<script lang="ts">
  import { todaysNames } from '$lib/club/spelling';
  import { endingIn, roleIn } from '$lib/engine/ruleSet';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { t } from '$lib/messages/index.svelte';
  import type { Roster } from '$lib/club/people/people';
  import { finishedOf } from '$lib/tournament/played';
  import type { GameRecord } from '$lib/record/record';
  import { pointsText, sheetLines } from '$lib/messages/text/points';
  import { nameInText } from '$lib/messages/text/words';

  /** Lists where two copies of a scored game disagree, if both are finished. */
  let { here, there, people }: { here: GameRecord; there: GameRecord; people: Roster } = $props();

  function linesOf(record: GameRecord): [string, string][] {
    const rules = rulesOf(record);
    const game = rules.scoring && finishedOf(record);
    if (!game || 'error' in game || !game.finished) return [];
    const { sheet, players, awards, penalties } = game.finished;
    const named = (of: { name: Parameters<typeof t>[0] } | undefined): string =>
      of ? t(of.name) : '';
    const today = todaysNames(record.players, people);
    // Where the copies differ in a name, today's spelling would hide that.
    const nameAt = (index: number, stored: string): string =>
      here.players[index]?.name === there.players[index]?.name ? (today[index] ?? stored) : stored;
    return [
      [t('protocol.result'), named(endingIn(rules, sheet.side))],
      ...sheetLines(rules, sheet),
      ...players.map(({ name, role }, index): [string, string] => {
        const seat = index + 1;
        const verdicts = [awards[seat], penalties[seat]].flatMap((each) =>
          each ? pointsText(each) : []
        );
        return [
          t('common.seat', { seat }),
          [nameInText(nameAt(index, name)), named(roleIn(rules, role)), ...verdicts].join(' · ')
        ];
      })
    ];
  }

  const [ours, theirs] = $derived([linesOf(here), linesOf(there)]);
  const rows = $derived(
    ours.flatMap(([what, value], at) => {
      const other = theirs[at]?.[1] ?? value;
      return other === value ? [] : { what, value, other };
    })
  );
</script>

{#if rows.length > 0}
  <table>
    <thead>
      <tr>
        <td></td><th scope="col">{t('arrival.here')}</th><th scope="col">{t('arrival.there')}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { what, value, other } (what)}
        <tr><th scope="row">{what}</th><td>{value}</td><td>{other}</td></tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9rem;
  }
  th,
  td {
    padding: 0.2rem 0.5rem 0.2rem 0;
    border-bottom: 1px solid var(--line);
    text-align: start;
  }
  th {
    overflow-wrap: normal;
  }
</style>
