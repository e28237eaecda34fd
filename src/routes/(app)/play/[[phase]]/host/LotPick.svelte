<script lang="ts">
  // The host picks a player in secret. Eyes are open, so no seat is marked, and a random draw shows nothing.
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { Secrets } from '$lib/play/secrets.svelte';
  import { t } from '$lib/messages/index.svelte';
  import type { Key } from '$lib/messages/keys';
  import { getBoard } from '$lib/play/board.svelte';
  import { nameAt } from '$lib/messages/text/words';
  import Stage from '../frame/Stage.svelte';

  let { note }: { note: Key | undefined } = $props();

  const board = getBoard();
  const secrets = new Secrets();
  const isShown = $derived(!!secrets.lotChoices);
</script>

<Stage main={{ label: t('host.drawLots'), run: () => board.send({ type: 'drawLots' }) }}>
  {#if note}<p>{t(note)}</p>{/if}
  {#if isShown}
    <div class="row centred choices" role="group" aria-label={t('stage.hostOnly')}>
      {#each secrets.lotChoices ?? [] as { seat, move } (seat)}
        <button
          class="button"
          data-choice={seat}
          onclick={() => board.send({ type: 'move', move })}
        >
          <bdi>{nameAt(board.table.seats, seat)}</bdi>
        </button>
      {/each}
    </div>
  {/if}
  {#snippet others()}
    <button
      class="button"
      onclick={() => board.send({ type: isShown ? 'hideSecrets' : 'showStepSecret' })}
    >
      <EyeOff size="1.2em" />{t(isShown ? 'look.hide' : 'host.chooseMyself')}
    </button>
  {/snippet}
</Stage>

<style>
  .choices {
    padding: 0.4rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 0.85rem;
  }
</style>
