<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Dices from '@lucide/svelte/icons/dices';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Users from '@lucide/svelte/icons/users';
  import { resolve } from '$app/paths';
  import { t } from '$lib/messages/index.svelte';
  import { asking } from '$lib/platform/question.svelte';
  import { draft } from '$lib/setup/draft.svelte';
  import { clearNames, isTaken } from '$lib/setup/seating';

  let { onpaste, onshuffle }: { onpaste(): void; onshuffle(): void } = $props();

  const nobody = $derived(!draft.names.some(isTaken));

  async function clear(): Promise<void> {
    const question = { title: t('setup.clearTitle'), text: t('setup.clearText') };
    if (await asking.ask({ ...question, yes: t('setup.clear') })) clearNames();
  }
</script>

<div>
  <button class="button" onclick={onpaste}><ClipboardPaste size={20} />{t('setup.paste')}</button>
  <a class="button" href={resolve('/roster/')}><Users size={20} />{t('roster.title')}</a>
  <button class="button" disabled={nobody} onclick={onshuffle}>
    <Dices size={20} />{t('setup.drawSeats')}
  </button>
  <button class="button" disabled={nobody} onclick={clear}>
    <Eraser size={20} />{t('setup.clear')}
  </button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(4.5rem, 100%), 1fr));
    gap: 0.2rem;
  }
  .button {
    flex-direction: column;
    gap: 0.15rem;
    justify-content: start;
    padding: 0.35rem 0.1rem;
    border-color: transparent;
    background: none;
    font-size: 0.8rem;
    line-height: 1.1;
  }
  .button:disabled:not(.icon, .quiet) {
    border-color: transparent;
  }
  .button:not(:disabled) :global(svg) {
    color: var(--gold);
  }
</style>
