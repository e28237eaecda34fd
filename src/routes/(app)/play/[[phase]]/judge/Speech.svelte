<script lang="ts">
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import { namesOf } from '$lib/messages/text/words';
  import type { SpeechView } from '$lib/views/step';
  import Clock from '../clock/Clock.svelte';
  import Stage from '../frame/Stage.svelte';

  let { view }: { view: SpeechView } = $props();

  const board = getBoard();
  const { mayName, named, onward } = $derived(view);
</script>

<Stage
  main={{
    label: t(onward),
    run: () => board.send({ type: mayName ? 'confirm' : 'next' })
  }}
>
  <Clock />
  {#if mayName}
    <p class={{ hint: named.length === 0 }}>
      {named.length > 0
        ? t('judge.nominates', { names: namesOf(board.table.seats, named) })
        : t('judge.tapNominee')}
    </p>
  {/if}
</Stage>
