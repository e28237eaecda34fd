<script lang="ts">
  import { settleMismatches, type Witness } from '$lib/club/tournaments';
  import { t } from '$lib/messages/index.svelte';
  import { slotText } from '$lib/messages/text/points';
  import { faultText } from '$lib/messages/text/words';
  import type { Mismatch } from '$lib/tournament/attendance';
  import { roundText } from '$lib/tournament/flaws';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import type { TabProps } from './tabProps';
  import WhoPlayed from './WhoPlayed.svelte';

  /** Names each round whose seats are wrong, above every tab, until it is put right. */
  let { board, after }: Omit<TabProps, 'change'> = $props();

  let opened = $state('');
  let answer: Witness | undefined = $state();
  const asked = $derived(board.mismatches.find(({ fixture }) => fixture.id === opened));

  function settle(mismatch: Mismatch, witness: Witness): void {
    void after(settleMismatches(board.tournament.id, [mismatch], new Map([[opened, witness]])));
    opened = '';
  }
</script>

{#each board.faultyRounds as faulty (`${faulty.stage} ${faulty.round}`)}
  <section class="panel row spread">
    <p class="warning">{roundText(board.tournament, faulty, faultText)}</p>
    {#each board.mismatches.filter(({ stage, fixture }) => stage === faulty.stage && fixture.round === faulty.round) as { fixture } (fixture.id)}
      <button class="button" onclick={() => ([opened, answer] = [fixture.id, undefined])}>
        {t('whoPlayed.open', { table: fixture.table })}
      </button>
    {:else}
      <p class="hint">{t('whoPlayed.twiceHint')}</p>
    {/each}
  </section>
{/each}
{#if asked}
  <Dialog title={slotText(board.tournament, asked)} onclose={() => (opened = '')}>
    <WhoPlayed mismatch={asked} {answer} onanswer={(witness) => (answer = witness)} />
    <button class="button main" disabled={!answer} onclick={() => answer && settle(asked, answer)}>
      {t('common.save')}
    </button>
  </Dialog>
{/if}

<style>
  section {
    border-color: var(--warning);
  }
  .warning {
    flex: 1 1 20rem;
  }
</style>
