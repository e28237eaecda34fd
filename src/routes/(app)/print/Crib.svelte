<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { optionText } from '$lib/ui/words';
  import type { Deck } from '$lib/engine/deck';
  import type { Options } from '$lib/engine/options';
  import type { RuleSet } from '$lib/engine/ruleSet';
  import Emblem from '$lib/ui/Emblem.svelte';
  import NightCalendar from '$lib/ui/NightCalendar.svelte';

  interface Props {
    rules: RuleSet;
    options: Options;
    deck: Deck;
    names: readonly string[];
  }
  let { rules, options, deck, names }: Props = $props();
</script>

<div class="crib">
  <header>
    <h2>{t('crib.title')}</h2>
    <p>{t('home.unfinished', { rules: t(rules.name), count: names.length })}</p>
  </header>

  <div class="column">
    <h3>{t('setup.deck')}</h3>
    <p class="deck">
      {#each rules.roles.filter(({ id }) => deck[id]) as role (role.id)}
        <span>
          <Emblem of={role.emblem} />{t(role.name)}
          {t('setup.times', { count: deck[role.id] ?? 0 })}
        </span>
      {/each}
    </p>
    <NightCalendar {rules} {options} {deck} />
    <h3>{t('setup.rules')}</h3>
    {#each t(rules.book.crib).split('\n') as line (line)}<p>{line}</p>{/each}
    <h3>{t('setup.houseRules')}</h3>
    {#each Object.entries(rules.options) as [id, option] (id)}
      <p>{t(option.name)}: <b>{optionText(option, options[id])}</b></p>
    {/each}
  </div>

  <table>
    <thead>
      <tr>
        <th colspan="2" scope="colgroup">{t('standings.player')}</th>
        <th scope="col">{t('standings.role')}</th>
        <th scope="col">{t('crib.notes')}</th>
      </tr>
    </thead>
    <tbody>
      {#each names as name, index (index)}
        <tr><th scope="row">{index + 1}</th><td dir="auto">{name}</td><td></td><td></td></tr>
      {/each}
    </tbody>
  </table>
  <small>{t('app.name')} · {t('print.credit')}</small>
</div>

<style>
  .crib {
    display: grid;
    grid-template: auto 1fr auto / 1fr 1fr;
    gap: 0.8em 2em;
    width: calc(186 * var(--mm));
    height: calc(250 * var(--mm));
    font-size: calc(3.3 * var(--mm));
    line-height: 1.3;
  }
  header,
  small {
    grid-column: 1 / -1;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    border-bottom: 0.3em double;
  }
  h2 {
    font-size: 2.6em;
  }
  h3 {
    margin-top: 0.4em;
    font-size: 0.9em;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  .column {
    display: grid;
    gap: 0.45em;
    align-content: start;
  }
  .deck,
  .deck span {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.9em;
  }
  .deck span {
    gap: 0.3em;
  }
  table {
    height: 100%;
    border-collapse: collapse;
  }
  thead tr {
    height: 2em;
  }
  th,
  td {
    padding: 0 0.3em;
    border: calc(0.2 * var(--mm)) solid var(--line);
    text-align: start;
    overflow-wrap: normal;
  }
  tbody th {
    width: 2em;
  }
  td {
    font-size: 0.85em;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }
  td[dir] {
    width: 46%;
  }
</style>
