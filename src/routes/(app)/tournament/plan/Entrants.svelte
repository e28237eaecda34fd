<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import { list } from '$lib/messages/phrases';
  import { nameKey, shownName, typedNameProblems } from '$lib/record/names';
  import { regulars, type Roster } from '$lib/record/people';
  import { entrantsNamed, namesIn } from '$lib/setup/entrants';
  import { MAX_LIST_LENGTH } from '$lib/setup/paste';
  import type { Scoreboard } from '$lib/tournament/scoreboard';
  import { topOf } from '$lib/tournament/standings';
  import { MOST, type Entrant } from '$lib/tournament/tournament';
  import { nameInText, nameProblemText } from '$lib/ui/words';

  import { sortedByName } from '$lib/views/standings';
  import { contenders } from './form';

  interface Props {
    board: Scoreboard;
    people: Roster;
    isFinal: boolean;
    players: Entrant[];
  }
  let { board, people, isFinal, players = $bindable() }: Props = $props();

  let text = $state('');
  let problem = $state('');
  let adding = $state(false);
  /** They stay on offer when they are switched off. */
  let added: Entrant[] = $state.raw(untrack(() => $state.snapshot(players)));

  const ranked = $derived(isFinal ? contenders(board) : []);
  const level = $derived(topOf(ranked, board.rules.maxPlayers).level);
  const offered = $derived.by(() => {
    const known = [...board.entrants.values(), ...added];
    const names = known.map(({ name }) => nameKey(name));
    const others = isFinal
      ? []
      : regulars(people).filter(({ name }) => !names.includes(nameKey(name)));
    const all = [
      ...ranked.map(({ key, name }) => ({ id: key, name })),
      ...sortedByName(known, ({ name }) => name),
      ...sortedByName(others, ({ name }) => name)
    ];
    return all.filter(({ id }, at) => all.findIndex((each) => each.id === id) === at);
  });

  const isIn = (id: string): boolean => players.some((player) => player.id === id);
  const toggle = ({ id, name }: Entrant): unknown =>
    (players = isIn(id)
      ? players.filter((player) => player.id !== id)
      : [...players, { id, name }]);

  async function add(): Promise<void> {
    if (text.length > MAX_LIST_LENGTH) return void (problem = t('setup.pasteTooLong'));
    const names = namesIn(text);
    if (names.length > MOST.players)
      return void (problem = t('plan.size', { min: board.rules.maxPlayers, max: MOST.players }));
    const [wrong] = typedNameProblems(names).flatMap((each, at) =>
      each ? `${nameInText(names[at] ?? '')}: ${nameProblemText(each)}` : []
    );
    problem = wrong ?? '';
    if (wrong) return;
    adding = true;
    const entrants = await entrantsNamed(names, offered);
    [added, text, adding] = [[...added, ...entrants], '', false];
    for (const entrant of entrants) if (!isIn(entrant.id)) toggle(entrant);
  }
</script>

<section class="panel stack" aria-busy={adding}>
  <h2>{t('plan.players', { players: players.length })}</h2>
  <div class="row adding">
    <textarea
      class="field"
      rows="2"
      dir="auto"
      spellcheck="false"
      maxlength={MAX_LIST_LENGTH + 1}
      aria-label={t('plan.names')}
      placeholder={t('plan.names')}
      bind:value={text}></textarea>
    <button class="button" disabled={adding || !text.trim()} onclick={add}>
      {t('roster.add')}
    </button>
  </div>
  {#if problem}<p class="warning" role="alert">{problem}</p>{/if}
  {#if isFinal && board.tournament.stages.some( ({ schedule }) => schedule.some(({ id }) => !board.points.has(id)) )}
    <p class="warning">{t('plan.early')}</p>
  {/if}
  {#if level.length > 0}
    <p class="warning">
      {t('plan.level', { names: list(level.map(({ name }) => nameInText(name))) })}
    </p>
  {/if}
  <ul>
    {#each offered as entrant, at (entrant.id)}
      <li>
        <button
          class="button"
          role="checkbox"
          aria-checked={isIn(entrant.id)}
          onclick={() => toggle(entrant)}
        >
          {#if isIn(entrant.id)}<Check size={18} />{:else}<Plus size={18} />{/if}
          <bdi>{shownName(entrant.name)}</bdi>
          {#if ranked[at]}<span class="hint">{ranked[at].place}</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  .adding {
    flex-wrap: nowrap;
    align-items: stretch;
  }
  .adding button {
    flex: none;
  }
  @media (min-width: 36rem) {
    section ul {
      grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    }
  }

  textarea::placeholder {
    color: var(--muted);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 100%), 1fr));
    gap: 0.3rem;
    padding: 0;
    list-style: none;
  }
  li button {
    gap: 0.4rem;
    width: 100%;
    height: 100%;
    padding-inline: 0.5rem;
    font-size: 0.95rem;
    overflow-wrap: anywhere;
  }
  bdi {
    flex: 1;
    text-align: left;
  }
  span {
    flex: none;
  }
  li :global(svg) {
    color: var(--gold);
  }
  [aria-checked='false'] {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }
</style>
