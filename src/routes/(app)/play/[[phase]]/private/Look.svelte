<script lang="ts">
  import { Secrets } from '$lib/play/secrets.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import RoleCard from '$lib/ui/cards/RoleCard.svelte';
  import { namesOf } from '$lib/messages/text/words';
  import WholePage from '../frame/WholePage.svelte';
  import FirstNight from './FirstNight.svelte';
  import Hold from './Hold.svelte';
  import Knows from './Knows.svelte';
  import SecretCard from './SecretCard.svelte';

  let { notice }: { notice: string } = $props();

  const board = getBoard();
  const { look } = new Secrets();
  const name = $derived(namesOf(board.table.seats, look ? [look.seat] : []));
  const isLinked = $derived(!!look && board.hasPhone(look.seat));
  const pressed = $derived(!board.can({ type: 'press' }));
</script>

<WholePage title={name} note={notice || t('look.only', { name })}>
  <!-- News can be read only once, so a tap keeps it showing. -->
  <div>
    <Hold
      onpress={() => board.send({ type: 'press' })}
      ready={board.is('faceUp')}
      latches={look?.kind === 'news'}
      roomy={look?.kind === 'card'}
    >
      {#if look?.kind === 'news'}
        <SecretCard secret={look.secret} />
      {:else if look}
        <RoleCard card={look.card} rule={look.rule} roomy>
          {#if look.ifNothing}<Knows secrets={look.knows} otherwise={look.ifNothing} />{/if}
          {#if look.tasks.length > 0}<FirstNight tasks={look.tasks} />{/if}
        </RoleCard>
      {/if}
    </Hold>
  </div>
  {#snippet actions()}
    {#if look?.kind === 'card' && board.offersLink}
      <div class="row centred phone">
        <button
          class="button"
          disabled={!board.can({ type: 'linkPhone' })}
          onclick={() => board.send({ type: 'linkPhone' })}
        >
          {t(isLinked ? 'phones.linkAgain' : 'phones.link')}
        </button>
        {#if isLinked}<button
            class="button"
            disabled={!board.can({ type: 'unlinkPhone' })}
            onclick={() => board.send({ type: 'unlinkPhone' })}
          >
            {t('phones.unlink')}
          </button>{/if}
      </div>
    {/if}
    <button
      class={['button main', { plain: !pressed }]}
      disabled={!board.can({ type: 'close' })}
      onclick={() => board.send({ type: 'close' })}
    >
      {t(pressed ? 'look.done' : 'look.notMe')}
    </button>
  {/snippet}
</WholePage>

<style>
  div {
    max-width: 100%;
  }
  .phone {
    flex-wrap: nowrap;
  }
  .plain {
    --main: var(--raised);
    --on-main: var(--text);
  }
</style>
