<script lang="ts">
  import { onMount } from 'svelte';
  import type { Obstacle, Request } from '$lib/machines/session/opening';
  import { t } from '$lib/messages/index.svelte';
  import { unlockAudio } from '$lib/platform/sound/audioContext';
  import { takeResumeRequest } from '$lib/play/resumeRequest';
  import { idOnTable, select, session } from '$lib/play/session';
  import { lastPlayed } from '$lib/storage/store';
  import Game from './frame/Game.svelte';
  import ObstacleCover from './frame/ObstacleCover.svelte';

  const request = takeResumeRequest();
  const isOpening = select((snapshot) => snapshot.hasTag('opening'));
  const table = select(({ children }) => children.table);
  const found = select(({ context }) => context.obstacle);
  const asked = select(({ context }) => context.request);
  /** This is 'searching' while the game's id is looked up, and 'asked' once the session has that id. */
  let search: 'searching' | 'asked' | Obstacle = $state.raw('searching');
  const obstacle = $derived(typeof search === 'string' ? found.current : search);

  /** `tapped` lifts the pause cover. After a reload or a typed address, the cover stays. */
  async function open(how: Request['how'], tapped: boolean, known?: string): Promise<void> {
    if (tapped) unlockAudio();
    search = 'searching';
    try {
      const id = known ?? idOnTable() ?? (await lastPlayed());
      if (id) session.send({ type: 'open', id, how, tapped });
      search = id ? 'asked' : { kind: 'missing' };
    } catch {
      search = { kind: 'unreadable' };
    }
  }

  // Throwing the table's error here brings up the error page, which offers Resume and Export.
  let failure: unknown = $state.raw();
  $effect(() => {
    if (failure) throw failure;
  });
  onMount(() => session.on('failure', ({ error }) => (failure = error)).unsubscribe);

  onMount(() => void open('open', request.tapped, request.id));
</script>

<!-- An open game gives the window its own title. -->
<svelte:head>
  {#if !table.current}<title>{t(obstacle ? 'app.name' : 'evening.loading')}</title>{/if}
</svelte:head>

{#if search === 'searching' || isOpening.current}
  <main aria-busy="true"></main>
{:else if obstacle}
  {const id = $derived(search === 'asked' ? asked.current?.id : undefined)}
  <ObstacleCover {obstacle} {id} onopen={(how) => open(how, true, id)} />
{:else if table.current}
  {#key table.current}<Game />{/key}
{/if}
