<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { t } from '$lib/messages/index.svelte';

  interface Props {
    title: string;
    /** A wide dialog has room for two columns, and stands at the top, so that it does not move as it grows. */
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  /** The dialog is open for as long as it is rendered. */
  let { title, wide = false, onclose, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement | undefined = $state();

  $effect(() => {
    const opener = document.activeElement;
    dialog?.showModal();
    return () => opener instanceof HTMLElement && opener.focus();
  });
</script>

<dialog bind:this={dialog} class={['panel', { wide }]} aria-labelledby={id} {onclose}>
  <div class="stack">
    <header>
      <h2 {id}>{title}</h2>
      <button class="button icon" aria-label={t('common.close')} onclick={onclose}><X /></button>
    </header>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 34rem;
    max-width: calc(100vw - 1.5rem);
    max-height: calc(100dvh - 1.5rem);
    margin: auto;
    padding: 0.75rem 1.25rem 1.25rem;
    color: var(--text);
  }
  .wide {
    width: 60rem;
    margin-top: 0.75rem;
  }
  dialog::backdrop {
    background: #000c;
  }
  header {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    margin-right: -0.5rem;
  }
</style>
