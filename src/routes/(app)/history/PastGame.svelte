<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash';
  import { tick } from 'svelte';
  import { resolve } from '$app/paths';
  import { deleteGame } from '$lib/club/deletion';
  import { exportGame } from '$lib/transfer/export';
  import { asking } from '$lib/platform/question.svelte';
  import { requestResume } from '$lib/play/resumeRequest';
  import { t } from '$lib/messages/index.svelte';
  import { EMBLEMS } from '$lib/engine/art/emblem';
  import { endingIn } from '$lib/engine/ruleSet';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import { gameName, type Key } from '$lib/messages/keys';
  import { dateAndTime, list } from '$lib/messages/phrases';
  import type { Summary } from '$lib/record/summary';
  import { namesOfSeated } from '$lib/club/spelling';
  import { gameAddress } from '$lib/play/address';
  import type { Person } from '$lib/club/people/people';
  import type { Seated } from '$lib/club/people/recognition';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import { campClass, nameInText } from '$lib/messages/text/words';

  interface Props {
    game: Summary;
    seated: Seated;
    onedit(person: Person): void;
    /** Given once the game has been deleted. */
    undo?: () => Promise<void>;
    ondelete(undo: () => Promise<void>): void;
  }
  let { game, seated, undo, onedit, ondelete }: Props = $props();

  const id = $props.id();
  let trouble: Key | null = $state(null);
  let toggle: HTMLElement | undefined = $state();
  let choosing = $state(false);

  const names = $derived(namesOfSeated(game.players, seated));
  const finished = $derived(game.status === 'finished');
  const ending = $derived(
    finished ? endingIn(rulesOf(game), game.outcome?.result.side) : undefined
  );
  const heading = $derived.by((): Key => {
    if (game.status !== 'finished') return `history.${game.status}`;
    return ending?.says ?? 'history.noOutcome';
  });

  async function remove(): Promise<void> {
    const question = { title: t('history.deleteTitle'), text: t('history.deleteText') };
    if (!finished && !(await asking.ask({ ...question, yes: t('history.delete') }))) return;
    const deletion = await deleteGame(game.id);
    if ('refused' in deletion) return void (trouble = `history.${deletion.refused}`);
    ondelete(deletion.undo);
  }

  async function attempt(change: () => Promise<void>): Promise<void> {
    trouble = null;
    await change().catch(() => (trouble = 'evening.notWritten'));
    await tick();
    toggle?.focus();
  }
</script>

<article class={['panel row', ending && campClass(ending), { undo }]} aria-labelledby={id}>
  <span class="emblem"><Emblem of={ending ? EMBLEMS.laurels : EMBLEMS.moon} size="2.25rem" /></span>
  <div class="about">
    <h2 {id}>{t(heading)}</h2>
    <p>
      {t('home.unfinished', { rules: t(gameName(game.rules)), count: game.players.length })} ·
      <time datetime={game.startedAt}>{dateAndTime(game.startedAt)}</time>
    </p>
    <p class="hint names" role="status">
      {undo ? t('history.deleted') : list(names.map(nameInText))}
    </p>
    {#if trouble}<p class="warning" role="alert">{t(trouble)}</p>{/if}
  </div>
  <div class="row actions">
    {#if undo}
      <button class="button" bind:this={toggle} onclick={() => attempt(undo)}>
        {t('bar.undo')}
      </button>
    {:else}
      {#if !finished && !game.onPaper}
        <a class="button resume" href={resolve('/play/')} onclick={() => requestResume(game.id)}>
          {t('home.resume')}
        </a>
      {/if}
      {#if finished && rulesOf(game).scoring}
        <a class="button" href={resolve(gameAddress('/protocol/', game.id))}>
          {t('protocol.title')}
        </a>
      {/if}
      {#if !game.onPaper}<a class="button" href={resolve(gameAddress('/recap/', game.id))}>
          {t('recap.title')}
        </a>{/if}
      <div class="icons">
        {#if seated.some(Boolean)}
          <button
            class="button icon"
            aria-label={t('roster.renameOrMerge')}
            title={t('roster.renameOrMerge')}
            onclick={() => (choosing = true)}
          >
            <Pencil />
          </button>
        {/if}
        <button
          class="button icon"
          aria-label={t('common.export')}
          title={t('common.export')}
          onclick={() => exportGame(game.id).catch(() => (trouble = 'home.unreadable'))}
        >
          <Download />
        </button>
        <button
          class="button icon"
          aria-label={t('history.delete')}
          title={t('history.delete')}
          bind:this={toggle}
          onclick={() => attempt(remove)}
        >
          <Trash />
        </button>
      </div>
    {/if}
  </div>
</article>

{#if choosing}
  <Dialog title={t('roster.renameOrMerge')} onclose={() => (choosing = false)}>
    <div class="row people">
      {#each seated as person, index (index)}
        {#if person}
          <button class="button" onclick={() => onedit(person)}><bdi>{names[index]}</bdi></button>
        {/if}
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  article {
    gap: 0.5rem 0.9rem;
    padding: 0.6rem 0.6rem 0.6rem 1rem;
  }
  .emblem,
  h2 {
    color: var(--side, var(--text));
  }
  h2 {
    font-size: 1.4rem;
  }
  .about {
    flex: 1 1 15rem;
    min-width: 0;
    font-size: 0.95rem;
  }
  article:not(.undo) .names {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  time {
    display: inline-block;
  }
  .actions {
    gap: 0.35rem;
    justify-content: end;
    margin-left: auto;
  }
  .icons {
    display: flex;
  }
  .people button {
    flex: 1 1 auto;
    overflow-wrap: anywhere;
  }
  .resume {
    border-color: var(--gold);
    color: var(--gold);
  }
  .undo {
    border-style: dashed;
    background: var(--ink);
  }
  .undo h2 {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
