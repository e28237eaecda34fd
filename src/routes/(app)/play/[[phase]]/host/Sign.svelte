<script lang="ts">
  import { GESTURES } from '$lib/engine/art/gestures';
  import { Secrets } from '$lib/play/secrets.svelte';
  import { t } from '$lib/messages/index.svelte';
  import { phraseOf } from '$lib/messages/keys';
  import { getBoard } from '$lib/play/board.svelte';
  import Emblem from '$lib/ui/cards/Emblem.svelte';
  import { campClass, namesOf } from '$lib/messages/text/words';
  import Clock from '../clock/Clock.svelte';
  import Stage from '../frame/Stage.svelte';

  const board = getBoard();
  const secrets = new Secrets();
  const secret = $derived(secrets.secret);
</script>

<Stage lines={[]} main={{ label: t('stage.next'), run: () => board.send({ type: 'next' }) }}>
  {#if secret}
    <div class={['sign', secret.side && campClass(secret.side)]}>
      <Emblem of={secret.emblem} size="1.5em" />
      <p class="display" data-secret={phraseOf(secret.says)}>{t(secret.says)}</p>
    </div>
    <p class="who"><bdi>{namesOf(board.table.seats, secret.seats)}</bdi></p>
  {/if}
  <Clock small={!!secret} />
  <p class="hint">
    {#if secret?.gesture}<b data-gesture={secret.gesture}>
        {t(GESTURES[secret.gesture].name)}.
      </b>{/if}
    {t(secret ? 'judge.sign' : 'judge.waitOut')}
  </p>
</Stage>

<style>
  .sign {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.25em;
    align-items: center;
    justify-content: center;
    color: var(--side, var(--text));
    font-size: calc(clamp(2.75rem, 11vmin, 6rem) * var(--room, 1));
  }
  b {
    color: var(--gold);
    font-size: 1.25em;
  }
  .who {
    font-size: clamp(1rem, 3vmin, 1.5rem);
    font-weight: 600;
  }
</style>
