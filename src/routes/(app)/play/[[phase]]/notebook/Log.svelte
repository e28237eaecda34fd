<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import Users from '@lucide/svelte/icons/users';
  import { untrack } from 'svelte';
  import { EMBLEMS } from '$lib/engine/art/emblem';
  import { t } from '$lib/messages/index.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import { chapterTitle, chapterSentences } from '$lib/messages/text/storyText';
  import type { GameLog } from '$lib/views/log';

  /** A log that `hasSecrets` is for the host alone. */
  let { log, hasSecrets: secrets = false }: { log: GameLog; hasSecrets?: boolean } = $props();

  const chapters = $derived(
    log.chapters
      .map((chapter) => ({ ...chapter, sentences: chapterSentences(log.players, chapter) }))
      .filter(({ sentences }) => sentences.length > 0)
  );
  const lastNight = $derived(chapters.findLastIndex(({ phase }) => phase === 'night'));

  const sections: (HTMLElement | null)[] = $state([]);
  let heading: HTMLElement | undefined = $state();
  let width = $state(0);
  let opensAt = '';
  let wasAtEnd = false;

  $effect.pre(() => {
    void chapters;
    const leaf = untrack(() => heading?.parentElement);
    wasAtEnd = !!leaf && leaf.scrollHeight - leaf.scrollTop - leaf.clientHeight < 8;
  });
  // The log opens at the latest night, and scrolls with the game while the reader is at its end.
  $effect(() => {
    void chapters;
    const leaf = heading?.parentElement;
    const top = (sections[lastNight]?.offsetTop ?? 0) - (heading?.offsetHeight ?? 0);
    if (opensAt !== `${lastNight} ${width}`) leaf?.scrollTo({ top });
    else if (wasAtEnd) leaf?.scrollTo({ top: leaf.scrollHeight });
    opensAt = `${lastNight} ${width}`;
  });
</script>

<svelte:window bind:innerWidth={width} />

<p class={['eyebrow', { secrets }]} bind:this={heading}>
  {#if secrets}<EyeOff size="1.2em" />{:else}<Users size="1.2em" />{/if}
  {t(secrets ? 'stage.hostOnly' : 'notebook.public')}
</p>
{#each chapters as chapter, index (index)}
  <div class="chapter" bind:this={sections[index]}>
    <h2>
      {#if chapter.phase === 'night'}<Moon size="0.75em" />{:else}<Sun size="0.75em" />{/if}
      {chapterTitle(chapter)}
    </h2>
    <ul>
      {#each chapter.sentences as { text, emblem, picked = '' }, line (line)}
        {const at = $derived(picked ? text.lastIndexOf(picked) : -1)}
        <li class={{ death: emblem === EMBLEMS.grave }}>
          <span>
            {#if emblem}<Emblem of={emblem} />{/if}
          </span>
          <p>
            {#if at < 0}{text}{:else}{text.slice(0, at)}<b>{picked}</b>{text.slice(
                at + picked.length
              )}{/if}
          </p>
        </li>
      {/each}
    </ul>
  </div>
{:else}
  <p class="hint">{t('notebook.empty')}</p>
{/each}

<style>
  .eyebrow {
    position: sticky;
    top: -0.75rem;
    display: flex;
    gap: 0.35rem;
    align-items: center;
    margin: -0.75rem 0 -0.5rem;
    padding-block: 0.6rem 0.4rem;
    background: var(--panel);
  }
  .secrets {
    color: var(--neutral);
  }
  .chapter {
    --rule: 1.6rem;
  }
  h2 {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    padding: 0 0 0.2rem 0.1rem;
    border-bottom: 3px double var(--line);
    color: var(--gold);
    font-size: 1.5rem;
  }
  /* Ruled paper, with a margin for the emblems. */
  ul {
    padding: 0;
    background:
      linear-gradient(var(--line), var(--line)) 1.55rem 0 / 1px 100% no-repeat,
      linear-gradient(to top, var(--line) 1px, transparent 0) 0 0 / 100% var(--rule);
    line-height: var(--rule);
  }
  li {
    display: flex;
    gap: 0.7rem;
  }
  li span {
    display: flex;
    flex: 0 0 1.3rem;
    align-items: center;
    height: var(--rule);
    color: var(--gold);
  }
  li span:empty::before {
    margin: auto;
    content: '·' / '';
  }
  .death,
  .death span {
    color: var(--killers);
    font-weight: 600;
  }
</style>
