<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Club } from '$lib/club/club.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { finishBeforeTaps, holdTap, leaveField, startTap } from '$lib/platform/tapOrder';
  import { onWriteElsewhere } from '$lib/storage/otherWindows';

  /**
   * Loads a page's data, and only then shows its children. The data is loaded again when another
   * window writes or this one becomes visible, and taps wait for that.
   */
  let {
    loader,
    unreadable,
    children
  }: { loader: Pick<Club, 'state' | 'read'>; unreadable: string; children: Snippet } = $props();

  function readAgain(): void {
    if (document.hidden) leaveField();
    else finishBeforeTaps(loader.read().then(() => true));
  }

  onMount(() => void loader.read());
  onMount(() => onWriteElsewhere(readAgain));
</script>

<svelte:document onvisibilitychange={readAgain} />
<svelte:window
  onpointerdowncapture={startTap}
  onkeydowncapture={startTap}
  onclickcapture={holdTap}
/>

{#if loader.state === 'unread'}
  <p class="hint" aria-busy="true">{t('evening.loading')}</p>
{:else if loader.state === 'unreadable'}
  <p class="panel row spread" role="alert">
    {unreadable} <button class="button" onclick={loader.read}>{t('home.retry')}</button>
  </p>
{:else}
  {@render children()}
{/if}
