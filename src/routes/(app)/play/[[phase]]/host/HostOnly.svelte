<script lang="ts">
  // The dashed box under a step's words: what the host must know, and do, at a secret step.
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { Secrets } from '$lib/play/secrets.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { calledOut, identifyText } from '$lib/messages/text/words';
  import { partsOf } from '$lib/views/secretParts';
  import HostAnswer from './HostAnswer.svelte';

  const board = getBoard();
  const secrets = new Secrets();
  const view = $derived(secrets.step);
  const secret = $derived(secrets.hostInstruction?.secret);

  const text = $derived.by(() => {
    const { seats } = board.table;
    // A pick by number has this question on its own screen.
    if (view?.kind === 'pick' && view.identifies)
      return board.callsSeatsByNumber ? '' : identifyText(view);
    const note = secrets.hostInstruction;
    return note ? t(note.says, { names: calledOut(seats, note.seats) }) : '';
  });
</script>

{#if text}
  <div class={['host', { note: !secret }]}>
    <span class="eyebrow"><EyeOff size="1.2em" />{t('stage.hostOnly')}</span>
    {#each partsOf(secret) as part, index (index)}<HostAnswer secret={part} />{/each}
    {text}
  </div>
{/if}

<style>
  .host {
    padding: 0.5rem 0.9rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: 0.95rem;
  }
  .note:only-child {
    font-size: 1.25rem;
  }
  .host .eyebrow {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    justify-content: center;
    margin: 0;
    color: var(--neutral);
  }
</style>
