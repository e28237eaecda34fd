<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { deleteGame } from '$lib/club/deletion';
  import { endingIn } from '$lib/engine/ruleSet';
  import { t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { requestResume } from '$lib/play/resumeRequest';
  import { gameAddress } from '$lib/play/address';
  import type { Dealer } from '$lib/record/record';
  import { startFixture } from '$lib/setup/fixtures';
  import { seatedFor } from '$lib/tournament/scoreboard';
  import { totalOf } from '$lib/tournament/standings';
  import type { Fixture } from '$lib/tournament/tournament';
  import { pointsText } from '$lib/messages/text/points';
  import { campClass } from '$lib/messages/text/words';
  import type { TabProps } from './tabProps';

  let { board, fixture, after }: Omit<TabProps, 'change'> & { fixture: Fixture } = $props();

  const id = $props.id();
  const game = $derived(board.games.get(fixture.id));
  const points = $derived(board.points.get(fixture.id));
  const ending = $derived(
    game?.state === 'finished' ? endingIn(board.rules, game.finished.sheet.side) : undefined
  );
  const gone = $derived(fixture.seats.map((seat) => !game && !!board.entrants.get(seat)?.out));
  let trouble = $state('');
  let starting = $state(false);

  async function start(deal: Dealer): Promise<void> {
    starting = true;
    try {
      await startFixture(board, fixture, deal);
      await goto(resolve('/play/'));
    } catch {
      trouble = t('home.unreadable');
    }
    starting = false;
  }

  async function discard(): Promise<void> {
    const [doomed, reread] = [fixture.id, after];
    const question = { title: t('history.deleteTitle'), text: t('tournament.discardText') };
    if (!(await asking.ask({ ...question, yes: t('history.delete') }))) return;
    await reread(
      deleteGame(doomed).then((deletion) => {
        trouble = 'refused' in deletion ? t(`history.${deletion.refused}`) : '';
      })
    );
  }
</script>

<article class="panel stack" aria-labelledby={id} aria-busy={starting}>
  <div class="row spread">
    <h2 {id}>{t('tournament.table', { table: fixture.table })}</h2>
    {#if ending}
      <b class={campClass(ending)}>{t(ending.says)}</b>
    {:else if game}
      <p class="warning">{t(game.state === 'damaged' ? 'history.noOutcome' : 'history.playing')}</p>
    {/if}
  </div>
  <ol>
    {#each seatedFor(board, fixture) as { name }, index (index)}
      {const own = $derived(points?.[index])}
      <li class={{ gone: gone[index], won: own?.won }}>
        <span class="display">{index + 1}</span>
        <bdi title={name}>{name}</bdi>
        {#if own}<span>{pointsText(totalOf(own))}</span>{/if}
      </li>
    {/each}
  </ol>
  {#if gone.includes(true)}<p class="warning">{t('tournament.needsSubstitute')}</p>{/if}
  {#if trouble}<p class="warning" role="alert">{trouble}</p>{/if}
  <div class="row actions">
    {#if !game}
      {const disabled = $derived(starting || gone.includes(true))}
      <button class="button first" {disabled} onclick={() => start('tablet')}>
        {t('setup.start')}
      </button>
      {#if board.rules.realCards}
        <button class="button" {disabled} onclick={() => start('cards')}>
          {t('tournament.realCards')}
        </button>
      {/if}
    {:else if game.state !== 'finished'}
      <a class="button first" href={resolve('/play/')} onclick={() => requestResume(fixture.id)}>
        {t('home.resume')}
      </a>
    {/if}
    <a class="button" href={resolve(gameAddress('/protocol/', fixture.id))}>
      {t(ending ? 'protocol.title' : 'protocol.fromPaper')}
    </a>
    {#if game && !ending}<button class="button" onclick={discard}>
        {t('history.delete')}
      </button>{/if}
  </div>
</article>

<style>
  ol {
    max-width: 28rem;
    padding: 0;
  }
  li {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    line-height: 1.2;
  }
  li span {
    flex: none;
  }
  .display {
    width: 1.4rem;
    color: var(--gold);
    font-size: 1.3rem;
    font-variant-numeric: lining-nums;
  }
  bdi {
    flex: 1;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    color: var(--side);
  }
  .won {
    font-weight: 600;
  }
  .gone bdi {
    color: var(--warning);
    text-decoration: line-through;
  }
  .actions {
    margin-top: auto;
  }
  .button {
    flex: 1 1 auto;
  }
  .first:not(:disabled) {
    border-color: var(--gold);
    color: var(--gold);
  }
</style>
