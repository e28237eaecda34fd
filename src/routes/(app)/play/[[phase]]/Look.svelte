<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import RoleCard from '$lib/ui/RoleCard.svelte';
  import { namesOf } from '$lib/ui/words';
  import { holderView } from '$lib/views/holder';
  import { firstNightFor } from '$lib/views/teaching';
  import { goesRound } from '$lib/views/passing';
  import { whisperTo } from '$lib/views/turn';
  import { getBoard } from './board.svelte';
  import FirstNight from './FirstNight.svelte';
  import Hold from './Hold.svelte';
  import Knows from './Knows.svelte';
  import Private from './Private.svelte';
  import SecretCard from './SecretCard.svelte';

  let { notice }: { notice: string } = $props();

  const board = getBoard();
  const { seat = 1, again } = untrack(() => board.session.context.holder) ?? {};
  const whispered = !again && untrack(() => board.step.prompt === 'whisper');
  const tasks = untrack(() =>
    board.step.prompt === 'deal' ? firstNightFor(board.live, seat) : []
  );
  const { card, rule, knows } = untrack(() => holderView(board.live, seat));
  const pressed = $derived(!board.can({ type: 'press' }));
</script>

<Private title={namesOf(board.table.seats, [seat])} note={notice || t('look.only')}>
  <!-- A whisper can be read only once, so a tap must do as well as a hold. -->
  <div class={{ full: !whispered && (again || tasks.length > 0) }}>
    <Hold
      onpress={() => board.send({ type: 'press' })}
      ready={board.is('faceUp')}
      latches={whispered}
    >
      {#if whispered}
        <SecretCard secret={whisperTo(board.snapshot, seat)} />
      {:else}
        <RoleCard {card} {rule}>
          {#if again || goesRound(board.live)}
            <Knows secrets={knows} otherwise={again ? 'look.nothingMore' : 'round.noPartners'} />
          {/if}
          {#if tasks.length > 0}<FirstNight {tasks} />{/if}
        </RoleCard>
      {/if}
    </Hold>
  </div>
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
  div {
    max-width: 100%;
  }
  /* The lines under the rule get their room from the picture, so that cards stay one size. */
  .full :global(.card) {
    --small: 0.76em;
    gap: 0.35em;
    width: var(--card-width, min(22em, 100vw - 1.5rem));
  }

  .plain {
    --main: var(--raised);
    --on-main: var(--text);
  }
</style>
