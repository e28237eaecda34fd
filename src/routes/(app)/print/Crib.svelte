<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { optionText, roleName } from '$lib/messages/text/words';
  import type { Role } from '$lib/engine/cards';
  import { cardsOf, deckOf, type Deck } from '$lib/engine/deck';
  import type { Options } from '$lib/engine/options';
  import type { RuleSet } from '$lib/engine/ruleSet';
  import RoleNumber from '$lib/ui/cards/RoleNumber.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import NightCalendar from '$lib/ui/cards/NightCalendar.svelte';
  import { worldOf } from '$lib/ui/scenery/world';

  interface Props {
    rules: RuleSet;
    options: Options;
    deck: Deck;
    spare: readonly Role[];
    names: readonly string[];
  }
  let { rules, options, deck, spare, names }: Props = $props();

  const calledDeck = $derived(deckOf([...cardsOf(deck), ...spare.map(({ id }) => id)]));

  /** The sizes of type that are tried, in millimetres. */
  const [LARGEST, SMALLEST, STEP] = [3.3, 1.8, 0.1];

  /** Sets the type as large as one page allows. */
  function fitOnePage(crib: HTMLElement): void {
    const overflows = (): boolean => crib.scrollHeight > crib.clientHeight;
    const fit = (): void => {
      let size = LARGEST;
      do crib.style.fontSize = `${size}mm`;
      while (overflows() && (size -= STEP) >= SMALLEST);
    };
    fit();
    void document.fonts.ready.then(fit);
  }
</script>

<div class="crib" {@attach fitOnePage}>
  <header>
    <h2>{t('crib.title')}</h2>
    <p>{t('home.unfinished', { rules: t(rules.name), count: names.length })}</p>
  </header>

  <div class="column">
    <h3>{t('setup.deck')}</h3>
    <p class="deck">
      {#each rules.roles.filter(({ id }) => deck[id]) as role (role.id)}
        <span>
          <Emblem of={role.emblem} />{roleName(role)}<small><RoleNumber {role} /></small>
          {t('setup.times', { count: deck[role.id] ?? 0 })}
        </span>
      {/each}
    </p>
    {#if spare.length > 0}
      <p>{t('deck.sparesAre', { cards: spare.map(roleName).join(', ') })}</p>
    {/if}
    <NightCalendar {rules} {options} deck={calledDeck} />
    <h3>{t('how.title')}</h3>
    {#each t(rules.book.crib).split('\n') as line (line)}<p>{line}</p>{/each}
  </div>

  <div class="column seats">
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
    <h3>{t('setup.houseRules')}</h3>
    {#each Object.entries(rules.options) as [id, option] (id)}
      <p class={{ changed: options[id] !== option.default }}>
        {t(option.name)}: <b>{optionText(option, options[id])}</b>
      </p>
    {/each}
  </div>
  <footer>{t(worldOf(rules).title)} · {t('print.credit')}</footer>
</div>

<style>
  /* The sheet is laid out at its true size and only drawn smaller, so what fits the preview fits the paper. */
  .crib {
    --row: 0.12em;
    position: absolute;
    top: 50%;
    left: 50%;
    transform: translate(-50%, -50%) scale(var(--zoom));
    display: grid;
    grid-template: auto 1fr auto / 1fr 1fr;
    gap: 0.8em 2em;
    width: 186mm;
    height: 250mm;

    line-height: 1.3;
  }
  footer {
    font-size: 0.8em;
  }
  header,
  footer {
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
    flex-wrap: nowrap;
    gap: 0.3em;
    align-items: center;
  }
  .seats {
    display: flex;
    flex-direction: column;
    gap: 0.15em;
  }
  .changed {
    font-weight: 600;
  }
  table {
    flex: 1 0 auto;
    border-collapse: collapse;
  }
  thead tr {
    height: 2em;
  }
  th,
  td {
    padding: 0 0.3em;
    border: 0.2mm solid var(--line);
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
