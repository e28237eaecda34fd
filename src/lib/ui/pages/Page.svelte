<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';

  import type { Pathname } from '$app/types';
  import { idOnTable, select } from '$lib/play/session';
  import { t } from '$lib/messages/index.svelte';
  import Sky from '../scenery/Sky.svelte';
  import Skyline from '../scenery/Skyline.svelte';
  import { getWorld } from '../scenery/world';

  interface Props {
    title: string;
    /** Where Back leads. By default that is the game on the table, or else home. */
    back?: Pathname | `${Pathname}?${string}`;
    wide?: boolean;
    /** Draws the skyline at the foot of the page. */
    scenery?: boolean;
    /** The page is still reading its game. Until that is known, the window's title names no world. */
    isReading?: boolean;
    /** Buttons at the end of the header. */
    tools?: Snippet;
    children: Snippet;
  }
  let {
    title,
    back,
    wide = false,
    scenery = false,
    isReading = false,
    tools,
    children
  }: Props = $props();
  const onTable = select(idOnTable);
  // TypeScript can't match a union of over 25 paths to `resolve`, which takes each of them alone.
  const path = $derived((back ?? (onTable.current ? '/play/' : '/')) as '/');

  const world = getWorld();
</script>

<svelte:head><title>{isReading ? title : `${title} · ${t(world().title)}`}</title></svelte:head>

<Sky time="evening" />
<main class={{ wide }}>
  <header class="row">
    <a class="button icon" href={resolve(path)} aria-label={t('common.back')}>
      <ArrowLeft />
    </a>
    <h1>{title}</h1>
    {@render tools?.()}
  </header>
  {@render children()}
  {#if scenery && !isReading}<div class="scenery"><Skyline time="evening" /></div>{/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    max-width: 52rem;
    min-height: 100dvh;
    margin: auto;
    padding: max(0.5rem, env(safe-area-inset-top)) min(1rem, 3vw)
      max(0.75rem, env(safe-area-inset-bottom));
  }
  .wide {
    max-width: 84rem;
  }
  .scenery {
    height: min(11rem, 24vw);
    margin-top: auto;
  }
  @media print {
    .scenery {
      display: none;
    }
  }
  h1 {
    flex: 1 1 8rem;
    max-width: 100%;
    overflow-wrap: break-word;
  }
</style>
