<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Club } from '$lib/club/club.svelte';
  import { t } from '$lib/messages/index.svelte';

  /** Reads the club, again whenever the window comes back, and shows its children only once it has. */
  let {
    club,
    unreadable,
    children
  }: { club: Pick<Club, 'state' | 'read'>; unreadable: string; children: Snippet } = $props();

  onMount(() => void club.read());
</script>

<svelte:document onvisibilitychange={() => !document.hidden && club.read()} />

{#if club.state === 'unread'}
  <p class="hint" aria-busy="true">{t('evening.loading')}</p>
{:else if club.state === 'unreadable'}
  <p class="panel row spread" role="alert">
    {unreadable} <button class="button" onclick={club.read}>{t('home.retry')}</button>
  </p>
{:else}
  {@render children()}
{/if}
