<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { online } from 'svelte/reactivity/window';
  import { resolve } from '$app/paths';

  import { passGate } from '$lib/play/gate';
  import type { Inspector } from '$lib/play/inspector';
  import { inspectorRequest } from '$lib/play/inspectorRequest.svelte';
  import { inspectorUrl } from '$lib/play/inspectorUrl';
  import { idOnTable, select } from '$lib/play/session';
  import { gameAddress } from '$lib/play/address';
  import { chosenLanguage } from '$lib/storage/settings.svelte';
  import { loadMessages, t } from '$lib/messages/index.svelte';
  import Dialog from '$lib/ui/controls/Dialog.svelte';

  const url = $derived(inspectorUrl(inspectorRequest.address));
  // These are loaded before the tap, because a browser lets a window open only just after one.
  const ready = Promise.all([import('$lib/play/inspector'), loadMessages(chosenLanguage())]);

  let asking = $state(true);
  let blocked = $state(false);
  let inspector: Inspector | null = $state.raw(null);
  /** The game whose secrets the inspector may see. Each game has to pass the gate for itself. */
  let admitted: string | null = $state(null);
  const onTable = select(idOnTable);

  async function admit(game: string): Promise<boolean> {
    if (admitted !== game && (await passGate('inspector', [game]))) admitted = game;
    return admitted === game;
  }

  function decline(): void {
    asking = false;
    inspectorRequest.decline();
  }

  async function open(): Promise<void> {
    asking = false;
    inspectorRequest.remember();
    if (onTable.current && !(await admit(onTable.current))) return;
    inspector = (await ready)[0].openInspector(url);
    asking = blocked = inspector === null;
  }

  $effect(() => {
    const game = onTable.current;
    // Once the inspector's window is closed, no game is asked for its secrets.
    if (inspector && !inspector.isClosed && game) untrack(() => void admit(game));
  });

  $effect(() => (admitted ? inspector?.attach(admitted) : undefined));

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
            href={resolve(onTable.current ? gameAddress('/chart/', onTable.current) : '/chart/')}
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
