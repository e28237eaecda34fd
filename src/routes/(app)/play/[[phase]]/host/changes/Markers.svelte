<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Seat } from '$lib/engine/game';
  import { Hidden } from '$lib/machines/shared/hidden';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { Secrets } from '$lib/play/secrets.svelte';
  import { MAX_NAME_LENGTH, isNamed } from '$lib/record/names';
  import Fold from './Fold.svelte';

  let { seat }: { seat: Seat } = $props();

  const board = getBoard();
  const secrets = new Secrets();
  const here = $derived(
    secrets.markers.filter((each) => each.seat === seat).map(({ text }) => text)
  );
  /** The words on other seats can be put on this one with a tap. */
  const elsewhere = $derived(
    [...new Set(secrets.markers.map(({ text }) => text))].filter((text) => !here.includes(text))
  );
  let typed = $state('');

  const send = (type: 'putMarker' | 'removeMarker', text: string): void =>
    board.send({ type, seat, text: new Hidden(text) });

  function put(event: SubmitEvent): void {
    event.preventDefault();
    send('putMarker', typed);
    typed = '';
  }
</script>

<Fold title={t('marker.title')}>
  <p class="hint">{t('marker.hint')}</p>
  {#each here as text (text)}
    <p class="line">
      <bdi>{text}</bdi>
      <button
        class="button icon"
        aria-label={t('marker.remove', { text })}
        onclick={() => send('removeMarker', text)}
      >
        <X />
      </button>
    </p>
  {/each}
  <form class="line" onsubmit={put}>
    <input
      class="field"
      dir="auto"
      autocomplete="off"
      maxlength={MAX_NAME_LENGTH}
      aria-label={t('marker.words')}
      placeholder={t('marker.words')}
      bind:value={typed}
    />
    <button class="button" disabled={!isNamed(typed)}>{t('marker.put')}</button>
  </form>
  {#if elsewhere.length > 0}
    <p class="row">
      {#each elsewhere as text (text)}
        <button class="button" onclick={() => send('putMarker', text)}>+ <bdi>{text}</bdi></button>
      {/each}
    </p>
  {/if}
</Fold>

<style>
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-items: center;
  }
  bdi {
    overflow-wrap: anywhere;
  }
  .line bdi {
    padding-left: 0.6rem;
    border-left: 3px solid var(--gold);
    font-weight: 600;
  }
</style>
