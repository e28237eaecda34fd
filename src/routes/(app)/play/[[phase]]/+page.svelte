<script lang="ts">
  import { onMount } from 'svelte';
  import { session, type Obstacle } from '$lib/play/session.svelte';
  import { lastPlayed } from '$lib/storage/store';
  import { takeResumeRequest } from '$lib/play/resumeRequest';
  import { t } from '$lib/messages/index.svelte';
  import { unlockAudio } from '$lib/platform/audioContext';
  import Game from './Game.svelte';
  import ObstacleCover from './ObstacleCover.svelte';

  const wanted = takeResumeRequest();
  let id: string | undefined = $state(wanted.id);
  let opening = $state(true);
  let found: Obstacle | null = $state.raw(null);
  const obstacle: Obstacle | null = $derived(
    found ?? (session.game?.saver.superseded ? { kind: 'elsewhere' } : null)
  );

  /** Only a tap lifts the cover: a reload or a typed address stops at it. */
  async function open(how: 'open' | 'takeOver' | 'salvage', tapped: boolean): Promise<void> {
    if (tapped) unlockAudio();
    opening = true;
    try {
      id ??= session.game?.id ?? (await lastPlayed());
      found = !id
        ? { kind: 'missing' }
        : await (how === 'salvage'
            ? session.salvage(id)
            : session.open(id, { takeOver: how === 'takeOver' }));
    } catch {
      found = { kind: 'unreadable' };
    }
    if (!found) id = session.game?.id;
    if (!found && tapped) session.game?.play();
    opening = false;
  }

  onMount(() => void open('open', wanted.tapped));
</script>

<svelte:head><title>{t('app.name')}</title></svelte:head>

{#if opening}
  <main aria-busy="true"></main>
{:else if obstacle}
  <ObstacleCover {obstacle} {id} onopen={(how) => open(how, true)} />
{:else if session.game}
  {#key session.game}<Game game={session.game} />{/key}
{/if}
