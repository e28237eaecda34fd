<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { namesMeant } from '$lib/club/spelling';
  import { t } from '$lib/messages/index.svelte';
  import { list } from '$lib/messages/phrases';
  import { nameKey, shownName, typedNameProblems } from '$lib/record/names';
  import { regulars, type Roster } from '$lib/club/people/people';
  import { entrantsNamed } from '$lib/setup/entrants';
  import type { Scoreboard } from '$lib/tournament/scoreboard';
  import { topOf } from '$lib/tournament/standings';
  import { MOST, type Entrant } from '$lib/tournament/tournament';
  import { nameInText, nameProblemText } from '$lib/messages/text/words';
  import { sortedByName } from '$lib/club/people/standings';
  import '$lib/ui/controls/nameGrid.css';
  import NameEntry from '../../setup/players/NameEntry.svelte';
  import { contenders } from './form';

  interface Props {
    board: Scoreboard;
    people: Roster;
    isFinal: boolean;
    players: Entrant[];
    typed: string;
  }
  let { board, people, isFinal, players = $bindable(), typed = $bindable() }: Props = $props();

  let entry: ReturnType<typeof NameEntry> | undefined = $state();
  /** Settles once the roster has taken in every name that was added. */
  let adding: Promise<void> | null = $state.raw(null);
  /** Players who were added stay in the list when they are unticked. */
  let added: Entrant[] = $state.raw(untrack(() => $state.snapshot(players)));

  const playing = $derived(players.map(({ name }) => name));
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

  function objection(name: string): string {
    const [problem] = typedNameProblems([name]);
    if (problem) return nameProblemText(problem);
    const [meant = name] = namesMeant([name], people);
    const isPlaying = playing.map(nameKey).includes(nameKey(meant));
    return isPlaying ? t('name.playing', { name: nameInText(meant) }) : '';
  }

  function add(names: string[]): void {
    const done = Promise.resolve(adding).then(async () => {
      const entrants = await entrantsNamed(names, offered, people);
      added = [...added, ...entrants];
      for (const entrant of entrants) if (!isIn(entrant.id)) toggle(entrant);
      if (adding === done) adding = null;
    });
    adding = done;
  }

  /** Adds the typed name, or resolves to `false` if the user must look at it first. */
  export async function finish(): Promise<boolean> {
    if (!entry?.finish()) return false;
    await adding;
    return true;
  }
</script>

<section class="panel stack" aria-busy={!!adding}>
  <div class="row spread">
    <h2>{t('plan.players', { players: players.length })}</h2>
    <button class="button" onclick={() => entry?.paste()}>
      <ClipboardPaste size={20} />{t('setup.paste')}
    </button>
  </div>
  <NameEntry
    bind:this={entry}
    bind:typed
    label={t('plan.names')}
    {people}
    {playing}
    most={MOST.players}
    {objection}
    onadd={add}
  />
  {#if isFinal && board.tournament.stages.some( ({ schedule }) => schedule.some(({ id }) => !board.points.has(id)) )}
    <p class="warning">{t('plan.early')}</p>
  {/if}
  {#if level.length > 0}
    <p class="warning">
      {t('plan.level', { names: list(level.map(({ name }) => nameInText(name))) })}
    </p>
  {/if}
  <ul class="name-grid">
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
  @media (min-width: 36rem) {
    section ul {
      grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    }
  }
  bdi {
    flex: 1;
  }
  span {
    flex: none;
  }
</style>
