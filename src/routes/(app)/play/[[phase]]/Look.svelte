<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import RoleCard from '$lib/ui/RoleCard.svelte';
  import { namesOf } from '$lib/ui/words';
  import { goesRound } from '$lib/views/passing';
  import { ownCard, whisperTo } from '$lib/views/turn';
  import { getBoard } from './board.svelte';
  import Hold from './Hold.svelte';
  import Private from './Private.svelte';
  import Partners from './round/Partners.svelte';
  import SecretCard from './SecretCard.svelte';

  const board = getBoard();
  const { seat = 1, again } = untrack(() => board.session.context.holder) ?? {};
  const whispered = !again && untrack(() => board.step.prompt === 'whisper');
  const pressed = $derived(!board.can({ type: 'press' }));
</script>

<Private title={namesOf(board.table.seats, [seat])} note={t('look.only')}>
  <!-- A whisper can be read only once, so a tap must do as well as a hold. -->
  <Hold
    onpress={() => board.send({ type: 'press' })}
    ready={board.is('faceUp')}
    latches={whispered}
  >
    {#if whispered}
      <SecretCard secret={whisperTo(board.snapshot, seat)} />
    {:else}
      <RoleCard card={ownCard(board.snapshot, seat)} explained>
        {#if goesRound(board.live)}<Partners {seat} />{/if}
      </RoleCard>
    {/if}
  </Hold>
  {#snippet actions()}
    <button
      class={['button main', { plain: !pressed }]}
      disabled={!board.can({ type: 'close' })}
      onclick={() => board.send({ type: 'close' })}
    >
      {t(pressed ? 'look.done' : 'look.notMe')}
    </button>
  {/snippet}
</Private>

<style>
  .plain {
    --main: var(--raised);
    --on-main: var(--text);
  }
</style>
