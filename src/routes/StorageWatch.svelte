<script lang="ts">
  import { onMount } from 'svelte';
  import { loadMessages } from '$lib/messages/index.svelte';
  import { blocked } from '$lib/storage/blocked.svelte';
  import { connection } from '$lib/storage/connection.svelte';
  import { storedPhones } from '$lib/storage/phones';
  import { chosenLanguage, followSettings } from '$lib/storage/settings.svelte';
  import { unfinishedGame } from '$lib/storage/store';
  import { unsaved } from '$lib/storage/unsaved.svelte';

  let lastUse: number | undefined;
  const noteUse = (): void => void (lastUse = performance.now());

  function onvisibilitychange(): void {
    noteUse();
    // A read finds out whether the connection was lost in the background, while the game is still paused.
    if (!document.hidden) unfinishedGame().catch(() => {});
  }

  // Reading the phones' keys deletes them once their evening is over, whether or not another game is played.
  onMount(() => {
    storedPhones();
    const checking = setInterval(storedPhones, 600_000);
    return () => clearInterval(checking);
  });

  $effect(() => {
    if (!connection.isLost) return;
    const mended = new AbortController();
    import('$lib/play/recovery')
      .then(({ reloadWhenSafe }) => reloadWhenSafe(() => lastUse, mended.signal))
      .catch(() => {});
    return () => mended.abort();
  });
</script>

<svelte:window
  onpointerdowncapture={noteUse}
  onkeydowncapture={noteUse}
  oninputcapture={noteUse}
  onstorage={followSettings}
/>
<svelte:document {onvisibilitychange} />

{#if unsaved.games.length > 0}
  {#await Promise.all( [import('./UnsavedNotice.svelte'), loadMessages(chosenLanguage())] ) then [{ default: UnsavedNotice }]}<UnsavedNotice
    />{/await}
{/if}

{#if blocked.byOlderWindow}
  {#await import('./BlockedNotice.svelte') then { default: BlockedNotice }}<BlockedNotice />{/await}
{/if}
