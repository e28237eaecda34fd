<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import { isIos } from '$lib/platform/browser';
  import { stayAwake } from '$lib/platform/wakeLock';
  import { windowStorage } from '$lib/platform/webStorage';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import { getBoard } from '$lib/play/board.svelte';

  /** The warning is shown once an evening, not at every game. */
  const TOLD = 'toldOfAutoLock';

  const board = getBoard();
  let mayLock = $state(false);
  let told = $state(windowStorage.get(TOLD) === true);
  /** The warning must not cover a player's own card, or a night that runs by itself. */
  const mayInterrupt = $derived(
    board.is('playing') &&
      board.is('seats') &&
      !board.is('showingCard') &&
      !board.isDark &&
      board.table.phase !== 'end'
  );

  function close(): void {
    windowStorage.set(TOLD, (told = true));
  }

  onMount(() => stayAwake((works) => (mayLock = !works)));
</script>

{#if mayLock && !told && mayInterrupt}
  <Dialog title={t('awake.title')} onclose={close}>
    <p>{t('awake.text')}</p>
    <p><b>{t(isIos() ? 'awake.apple' : 'awake.other')}</b></p>
    <button class="button main" onclick={close}>{t('awake.onward')}</button>
  </Dialog>
{/if}
