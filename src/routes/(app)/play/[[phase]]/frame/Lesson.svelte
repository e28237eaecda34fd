<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { onMount, untrack } from 'svelte';
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import { phraseOf } from '$lib/messages/keys';
  import { getBoard } from '$lib/play/board.svelte';
  import Portrait from '$lib/ui/cards/portrait/Portrait.svelte';
  import Said from '$lib/ui/script/Said.svelte';
  import Sky from '$lib/ui/scenery/Sky.svelte';
  import { campClass } from '$lib/messages/text/words';
  import { PageReader } from '$lib/voice/pageReader.svelte';

  /** More cards than this are laid out small. */
  const MOST_LARGE = 9;

  const board = getBoard();
  const parts = untrack(() => board.lesson);
  const reader = new PageReader(parts.map(({ lines }) => lines));
  const part = $derived(parts[reader.page]);
  const playing = $derived(reader.state === 'playing');
  const isLast = $derived(reader.page === parts.length - 1);

  onMount(() => {
    void reader.play();
    return () => reader.pause();
  });
</script>

<Sky time="evening" />
<main>
  <header>
    <p class="eyebrow">
      {t('how.title')} · {t('how.part', { part: reader.page + 1, parts: parts.length })}
    </p>
    <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{part && t(part.title)}</h1>
  </header>
  {#key part}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (with a large deck it scrolls, and keys must reach it) -->
    <section class="panel" tabindex="0" aria-label={t('how.title')}>
      <div class="display captions">
        {#each part?.lines ?? [] as line, index (index)}
          {const said = $derived(playing && index === reader.line)}
          <p
            data-say={phraseOf(line.say)}
            class={{ aside: playing && !said }}
            aria-current={said}
            {@attach (caption) => void (said && caption.scrollIntoView({ block: 'nearest' }))}
          >
            <Said sentence={line} />
          </p>
        {/each}
      </div>
      {#if part?.roles.length}
        <ul class={{ many: part.roles.length > MOST_LARGE }}>
          {#each part.roles as { id, name, side, figure } (id)}
            {const count = $derived(board.table.deck[id] ?? 0)}
            <li class={campClass(side)}>
              <span class="picture"><Portrait of={figure} /></span>
              <span><bdi>{t(name)}</bdi>{count > 1 ? `\u00a0×${count}` : ''}</span>
            </li>
          {/each}
        </ul>
      {/if}
    </section>
  {/key}
  {#if reader.state === 'silent'}<p class="warning" role="alert">{t('how.silent')}</p>{/if}
  <div class="row centred">
    <button
      class="button"
      aria-label={t('how.back')}
      disabled={reader.page === 0}
      onclick={() => reader.turnTo(reader.page - 1)}
    >
      <ChevronLeft />
    </button>
    <button
      class="button"
      aria-label={t(playing ? 'menu.pause' : 'how.listen')}
      onclick={() => (playing ? reader.pause() : reader.play())}
    >
      {#if playing}<Pause />{:else}<Play />{/if}
    </button>
    <button
      class="button"
      aria-label={t('how.next')}
      disabled={isLast}
      onclick={() => reader.turnTo(reader.page + 1)}
    >
      <ChevronRight />
    </button>
  </div>
  {#if isLast && board.is('called')}
    <a class="button" href={resolve('/practice/')}>{t('how.practise')}</a>
  {/if}
  <button class="button main" onclick={() => board.send({ type: 'close' })}>
    {t(isLast ? 'how.done' : 'how.skip')}
  </button>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    align-items: center;
    max-width: 64rem;
    height: calc(100dvh - var(--notice, 0px));
    min-height: 19rem;
    margin: auto;
    padding: 1rem 0.75rem;
    text-align: center;
  }
  h1 {
    font-size: clamp(1.6rem, 5vmin, 2.75rem);
  }
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 1.5rem;
    justify-content: safe center;
    width: 100%;
    min-height: 0;
    overflow: hidden auto;
  }
  .captions {
    display: grid;
    gap: 0.4em;
    font-size: clamp(1.25rem, 3.6vmin, 2.2rem);
    text-wrap: balance;
  }
  .aside {
    opacity: 0.65;
  }
  ul {
    --picture: clamp(2.75rem, 11vmin, 6rem);
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 1.5rem;
    justify-content: center;
    padding: 0;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    align-items: center;
    color: var(--side);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .picture {
    flex: none;
    width: var(--picture);
    height: calc(var(--picture) * 1.2);
    overflow: hidden;
    border-radius: 12%;
  }
  .many {
    --picture: 1.9rem;
    gap: 0.4rem 1rem;
  }
  .many li {
    flex-direction: row;
  }
  .main {
    flex: none;
    width: min(26rem, 100%);
  }
</style>
