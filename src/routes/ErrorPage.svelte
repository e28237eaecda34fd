<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { loadMessages, t } from '$lib/messages/index.svelte';
  import { requestResume } from '$lib/play/resumeRequest';
  import { idOnTable, session, tableActor } from '$lib/play/session';
  import { chosenLanguage } from '$lib/storage/settings.svelte';
  import { unfinishedGame } from '$lib/storage/store';
  import { exportGame } from '$lib/transfer/export';
  import Cover from '$lib/ui/pages/Cover.svelte';

  interface Props {
    notFound?: boolean;
    error?: unknown;
    reset?: () => void;
  }
  let { notFound = false, error, reset }: Props = $props();

  let id: string | undefined = $state(idOnTable());

  onMount(() => {
    if (error) console.error(error);
    tableActor()?.send({ type: 'pause' });
    loadMessages(chosenLanguage()).catch(() => {});
    unfinishedGame().then(
      (game) => (id ??= game?.id),
      () => {}
    );
  });

  /** Leaves without a reload, which would lose a game that could not be saved. */
  async function leaveFor(path: '/' | '/play/'): Promise<void> {
    if (id && path === '/play/') requestResume(id);
    // Only a reload can restart a session that has failed.
    if (session.getSnapshot().status === 'error') return location.assign(resolve(path));
    await goto(resolve(path));
    reset?.();
  }
</script>

<svelte:head><title>{t('app.name')}</title></svelte:head>

<Cover title={t(notFound ? 'error.notFound' : 'error.title')}>
  {#if id}
    <p>{t('error.text')}</p>
    <button class="button main" onclick={() => leaveFor('/play/')}>{t('home.resume')}</button>
  {/if}
  <div class="row centred">
    {#if id}<button class="button" onclick={() => id && exportGame(id)}>
        {t('error.export')}
      </button>{/if}
    <button class="button" onclick={() => leaveFor('/')}>{t('error.home')}</button>
  </div>
</Cover>
