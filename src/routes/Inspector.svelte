<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { online } from 'svelte/reactivity/window';
  import { resolve } from '$app/paths';
  import type { LiveGame } from '$lib/live/game.svelte';
  import { passGate } from '$lib/live/gate.svelte';
  import type { Inspector } from '$lib/live/inspector';
  import { inspectorUrl } from '$lib/live/inspectorUrl';
  import { session } from '$lib/live/session.svelte';
  import { chosenLanguage } from '$lib/live/settings.svelte';
  import { loadMessages, t } from '$lib/messages/index.svelte';
  import { windowPocket } from '$lib/platform/pocket';
  import Dialog from '$lib/ui/Dialog.svelte';

  /** `asked` is the value of `?inspect`. */
  let { asked }: { asked: unknown } = $props();

  const url = $derived(inspectorUrl(asked));
  // Loaded before the tap: a browser lets a window open only just after one.
  const ready = Promise.all([import('$lib/live/inspector'), loadMessages(chosenLanguage())]);

  let asking = $state(true);
  let blocked = $state(false);
  let inspector: Inspector | null = $state.raw(null);
  /** The game whose secrets the inspector may see. Each game has to pass the gate for itself. */
  let admitted: LiveGame | null = $state.raw(null);

  async function admit(game: LiveGame): Promise<boolean> {
    if (admitted !== game && (await passGate('inspector', [game.id]))) admitted = game;
    return admitted === game;
  }

  function decline(): void {
    asking = false;
    windowPocket.set('inspect', null);
  }

  async function open(): Promise<void> {
    asking = false;
    windowPocket.set('inspect', asked);
    if (session.game && !(await admit(session.game))) return;
    inspector = (await ready)[0].openInspector(url);
    asking = blocked = inspector === null;
  }

  $effect(() => {
    const { game } = session;
    if (inspector && game) untrack(() => void admit(game));
  });

  // The actor is a new one after an undo or a resume.
  $effect(() =>
    admitted && admitted === session.game ? inspector?.attach(admitted.actor) : undefined
  );

  onDestroy(() => inspector?.close());
</script>

{#await ready then}
  {#if asking}
    <Dialog title={t('inspect.title')} onclose={decline}>
      <p>
        {online.current ? t('inspect.warning', { host: new URL(url).host }) : t('inspect.offline')}
      </p>
      {#if blocked}<p class="warning" role="alert">{t('inspect.blocked')}</p>{/if}
      <div class="row">
        <button class="button" onclick={decline}>{t('inspect.notNow')}</button>
        {#if online.current}
          <button class="button main" onclick={open}>{t('inspect.open')}</button>
        {:else}
          <a
            class="button main"
            href={resolve(
              session.game ? `/chart/?game=${encodeURIComponent(session.game.id)}` : '/chart/'
            )}
            onclick={decline}
          >
            {t('inspect.ownChart')}
          </a>
        {/if}
      </div>
    </Dialog>
  {/if}
{/await}

<style>
  .button {
    flex: auto;
  }
</style>
