<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import type { Team } from '$lib/engine/cards';
  import type { Club } from '$lib/club/club.svelte';
  import type { Person } from '$lib/club/people/people';
  import PersonDialog from '../roster/PersonDialog.svelte';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import '$lib/ui/pages/figures.css';
  import { campClass, percent, roleName } from '$lib/messages/text/words';
  import {
    roleKey,
    rolesPlayed,
    sideKey,
    type PlayerStanding,
    type Score
  } from '$lib/club/people/standings';

  interface Props {
    players: readonly PlayerStanding[];
    sides: readonly Team[];
    club: Club;
  }
  let { players, sides, club }: Props = $props();

  const PAGE = 60;
  let shown = $state(PAGE);
  let opened: PlayerStanding | null = $state.raw(null);
  let editing: Person | null = $state.raw(null);

  const outOf = (score: Score | undefined): string =>
    score ? t('evening.outOf', { part: score.wins, whole: score.games }) : '–';
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (on a phone it scrolls, and keys must reach it) -->
<section class="panel figures" tabindex="0" aria-label={t('setup.players')}>
  <table>
    <thead>
      <tr>
        <th scope="col">{t('standings.player')}</th>
        {#each ['wins', 'games', 'rate', 'survived'] as const as column (column)}
          <th scope="col"><span>{t(`standings.${column}`)}</span></th>
        {/each}
        {#each sides as side (sideKey(side))}<th scope="col" class={campClass(side)}>
            <span>{t(side.name)}</span>
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each players.slice(0, shown) as player (player.person.id)}
        <tr>
          <th scope="row">
            <button class="who" onclick={() => (opened = player)}>
              <span class="display">{player.rank}</span><bdi>{player.person.name}</bdi>
            </button>
          </th>
          <td><b>{player.wins}</b></td>
          <td>{player.games}</td>
          <td>{percent(player.wins / player.games)}</td>
          <td>{player.survived}</td>
          {#each sides as side (sideKey(side))}<td class="hint">
              {outOf(player.sides[sideKey(side)])}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>
{#if players.length > shown}
  <button class="button" onclick={() => (shown += PAGE)}>{t('evening.more')}</button>
{/if}
<p class="hint">{t('standings.hint')}</p>

{#if opened}
  <Dialog title={opened.person.name} onclose={() => (opened = null)}>
    <div class="figures">
      <table>
        <thead>
          <tr>
            {#each ['role', 'wins', 'rate'] as const as column (column)}
              <th scope="col">{t(`standings.${column}`)}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rolesPlayed([opened]) as role (roleKey(role))}
            {const score = $derived(opened?.roles[roleKey(role)])}
            {#if score}
              <tr>
                <th scope="row" class={campClass(role.side)}>
                  <Emblem of={role.emblem} />
                  <bdi>{roleName(role)}</bdi>
                </th>
                <td>{outOf(score)}</td>
                <td>{percent(score.wins / score.games)}</td>
              </tr>
            {/if}
          {/each}
        </tbody>
      </table>
    </div>
    <button class="button" onclick={() => ([editing, opened] = [opened?.person ?? null, null])}>
      {t('roster.renameOrMerge')}
    </button>
  </Dialog>
{/if}
{#if editing}<PersonDialog person={editing} {club} onclose={() => (editing = null)} />{/if}

<style>
  th {
    color: var(--side, inherit);
  }
  th :global(svg) {
    vertical-align: middle;
  }
  div.figures td {
    width: auto;
  }
  button.who {
    width: 100%;
    min-height: var(--target);
    margin-block: -0.35rem;
    padding-block: 0.2rem;
    text-align: start;
  }
  /* "112 of 230" may take two lines, so that every side's column fits an upright tablet. */
  @media (min-width: 36rem) {
    section td.hint {
      width: 5rem;
      line-height: 1.15;
      white-space: normal;
    }
  }
</style>
