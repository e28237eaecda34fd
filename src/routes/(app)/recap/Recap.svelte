<script lang="ts">
  import { resolve } from '$app/paths';
  import { EMBLEMS } from '$lib/engine/art/emblem';
  import { t } from '$lib/messages/index.svelte';
  import { share, shareText } from '$lib/platform/files';
  import { localDate } from '$lib/platform/time';
  import { todaysNames } from '$lib/club/spelling';
  import { gameAddress } from '$lib/play/address';
  import type { Roster } from '$lib/club/people/people';
  import type { SavedGame } from '$lib/record/record';
  import { saveFile } from '$lib/transfer/export';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import { campClass } from '$lib/messages/text/words';
  import { storyOf } from '$lib/views/story';
  import OwnRoles from './OwnRoles.svelte';
  import { drawTimeline, loadType } from './picture';
  import {
    recapText,
    chapterTitle,
    dateline,
    headline,
    chapterSentences,
    winnersLine,
    withRole
  } from '$lib/messages/text/storyText';
  import { getWorld } from '$lib/ui/scenery/world';

  let { record, people }: { record: SavedGame; people: Roster } = $props();

  const PAGE = 100;

  const story = $derived(storyOf(record, todaysNames(record.players, people)));
  const world = getWorld();
  const fileName = $derived(`${world().fileName}-recap-${localDate(record.startedAt)}`);
  let shown = $state(PAGE);
  let canvas: HTMLCanvasElement | undefined = $state();
  let trouble: 'recap.noImage' | 'share.failed' | null = $state(null);

  $effect(() => {
    const draw = (): void => canvas && drawTimeline(canvas, record, story);
    draw();
    void loadType(story).then(draw);
  });

  async function sendText(): Promise<void> {
    trouble = (await shareText(recapText(record, story), `${fileName}.txt`))
      ? null
      : 'share.failed';
  }

  function shareImage(): void {
    canvas?.toBlob(async (image) => {
      trouble = image ? null : 'recap.noImage';
      if (!image) return;
      const file = new File([image], `${fileName}.png`, { type: image.type });
      // Making the image can outlast the tap that the share sheet needs, so `saveFile` asks for another.
      if (!(await share(file))) await saveFile(file);
    });
  }
</script>

<div class="row sharing">
  <button class="button" onclick={sendText}>
    {t('recap.shareText')}
  </button>
  <button class="button" onclick={shareImage}>{t('recap.shareImage')}</button>
  {#if record.status === 'finished'}
    <a class="button" href={resolve(gameAddress('/chart/', record.id))}>
      {t('recap.chart')}
    </a>
  {/if}
</div>
{#if trouble}<p class="warning" role="alert">{t(trouble)}</p>{/if}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (on a phone it scrolls, and keys must reach it) -->
<figure class="panel" tabindex="0" aria-label={t('recap.timeline')}>
  <canvas bind:this={canvas}>
    <h2>{headline(story)}</h2>
    <p>{dateline(record)}</p>
    <ol>
      {#each story.players, index (index)}<li>{withRole(story.players, index + 1)}</li>{/each}
    </ol>
  </canvas>
</figure>

<div class="story">
  {#each story.chapters.slice(0, shown) as chapter (chapter)}
    <section class={['panel', { dark: chapter.phase === 'night' }]}>
      <h2>{chapterTitle(chapter)}</h2>
      <ul>
        {#each chapterSentences(story.players, chapter) as { text, emblem }, index (index)}
          <li class={{ death: emblem === EMBLEMS.grave }}>
            <span>
              {#if emblem}<Emblem of={emblem} />{:else}·{/if}
            </span>{text}
          </li>
        {/each}
      </ul>
    </section>
  {:else}
    {#if !story.result && story.cutAt === null}<p class="panel">{t('recap.nothingYet')}</p>{/if}
  {/each}
  {#if story.chapters.length > shown}
    <button class="button" onclick={() => (shown += PAGE)}>{t('evening.more')}</button>
  {/if}
  {#if story.cutAt !== null}
    <p class="panel warning">{t('recap.cutShort', { move: story.cutAt + 1 })}</p>
  {/if}
  {#if story.result}
    <section class="panel {campClass(story.result.ending)}">
      <h2>{headline(story)}</h2>
      <p>{winnersLine(story)}</p>
    </section>
  {/if}
</div>
{#if record.customRoles}<OwnRoles {record} />{/if}

<style>
  @media (width < 36rem) {
    .sharing > * {
      flex: 1 1 6rem;
      padding-inline: 0.4rem;
      font-size: 0.9rem;
    }
  }
  figure {
    padding: 0;
    overflow-x: auto;
  }
  canvas {
    display: block;
    width: 100%;
  }
  .story {
    display: grid;
    gap: 0.4rem;
  }
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
    padding-block: 0.75rem;
  }
  .dark {
    background: var(--ink);
  }
  h2 {
    flex: 0 0 min(10rem, 100%);
    color: var(--side, var(--gold));
  }
  h2 + * {
    display: grid;
    flex: 1 1 24rem;
    gap: 0.3rem;
    align-content: center;
    padding: 0;
  }
  section li {
    display: flex;
    gap: 0.6rem;
  }
  li span {
    display: flex;
    flex: 0 0 1.25em;
    align-items: center;
    justify-content: center;
    height: 1.4em;
    color: var(--muted);
  }
  .death,
  .death span {
    color: var(--killers);
  }
</style>
