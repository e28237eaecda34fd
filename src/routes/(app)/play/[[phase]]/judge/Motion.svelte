<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import Stage from '../frame/Stage.svelte';

  let { voters }: { voters: number } = $props();

  const board = getBoard();
  const majority = $derived(Math.floor(voters / 2) + 1);

  const enter = (hands: number): void => board.send({ type: 'countMotion', hands });
</script>

<Stage main={{ label: t('vote.counting') }}>
  <div class="row centred pad" role="group" aria-label={t('vote.counting')}>
    {#each { length: voters + 1 }, hands (hands)}
      <button class={['button', { carries: hands >= majority }]} onclick={() => enter(hands)}>
        {hands}
      </button>
    {/each}
  </div>
  <p class="hint">{t('judge.majority', { hands: majority, voters })}</p>
</Stage>

<style>
  .pad {
    gap: 0.3rem;
    width: 37rem;
  }
  .button {
    padding: 0;
    font-size: 1.2rem;
    font-weight: 600;
  }
  .carries {
    border-color: var(--killers);
  }
</style>
