<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import { todaysNames } from '$lib/club/spelling';
  import { gameName } from '$lib/messages/keys';
  import { t } from '$lib/messages/index.svelte';
  import { dateAndTime } from '$lib/messages/phrases';
  import type { ImportedGame, ImportPlan } from '$lib/transfer/files/importPlan';
  import type { Roster } from '$lib/club/people/people';
  import { slotOf, type Tournament } from '$lib/tournament/tournament';
  import { slotText } from '$lib/messages/text/points';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import { faultText, nameInText } from '$lib/messages/text/words';
  import Difference from './Difference.svelte';
  import SomeOf from './SomeOf.svelte';

  interface Props {
    plan: ImportPlan;
    replacing: SvelteSet<ImportedGame>;
    /** The roster as it will be after the import. */
    people: Roster;
    /** The file's tournaments, which say where each game was played. */
    tournaments: readonly Tournament[];
  }
  /** Lists the games in a file, without showing any role or move of an unfinished one. */
  let { plan, replacing, people, tournaments }: Props = $props();
  const { fresh, corrected, known, clashes, refusals, refused, overruled } = $derived(plan);

  const placeOf = (id: string): string | undefined =>
    tournaments.flatMap((tournament) => {
      const slot = slotOf(tournament, id);
      return slot ? slotText(tournament, slot) : [];
    })[0];
  const when = (iso: string | undefined): string => (iso ? dateAndTime(iso) : '—');
</script>

{#snippet names(all: readonly string[])}<p class="hint names">
    {all.map(nameInText).join(', ')}
  </p>{/snippet}

{#snippet game({ id, rules, players, status = 'playing', startedAt }: ImportedGame)}
  <p>{placeOf(id) ?? t('home.unfinished', { rules: t(gameName(rules)), count: players.length })}</p>
  <p class="hint">{startedAt ? `${dateAndTime(startedAt)} · ` : ''}{t(`import.${status}`)}</p>
  {@render names(todaysNames(players, people))}
{/snippet}

{#if fresh.length > 0}
  <SomeOf title={t('import.fresh', { count: fresh.length })} items={fresh} item={game} />
{/if}

{#if corrected.length > 0}
  <SomeOf
    title={t('arrival.corrected', { games: corrected.length })}
    items={corrected}
    item={game}
  />
{/if}

{#if clashes.length > 0}
  <SomeOf title={t('import.clashes', { count: clashes.length })} items={clashes}>
    {#snippet item({ game: imported, here })}
      {@render game(imported)}
      <p class="hint">
        {here
          ? t('import.versions', { here: when(here.updatedAt), there: when(imported.updatedAt) })
          : t('import.damagedHere')}
      </p>
      {#if here}<Difference {here} there={imported} {people} />{/if}
      <Switch
        label={t('import.replace')}
        checked={replacing.has(imported)}
        onchange={(on) => (on ? replacing.add(imported) : replacing.delete(imported))}
      />
    {/snippet}
  </SomeOf>
  <p class="hint">{t('import.clashText')}</p>
{/if}

{#if refusals.length > 0}
  <SomeOf title={t('import.refused', { count: refused })} items={refusals}>
    {#snippet item({ first, last, move, fault, names: players })}
      {const reason = $derived(faultText(fault))}
      <p>
        {first === last ? t('import.game', { number: first }) : t('import.games', { first, last })}
      </p>
      {@render names(players)}
      <p class="warning">
        {move === null ? reason : t('import.atMove', { move: move + 1, reason })}
      </p>
    {/snippet}
  </SomeOf>
{/if}

{#if overruled > 0}<p class="warning">{t('fault.wrongOutcome', { games: overruled })}</p>{/if}
{#if known > 0}<p>{t('import.known', { count: known })}</p>{/if}

<style>
  .names {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
