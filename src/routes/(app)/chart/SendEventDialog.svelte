<script lang="ts">
  import { offers } from '$lib/chart/offers';
  import type { Move } from '$lib/engine/moves';
  import { rulesOf } from '$lib/machines/game/ruleSets';
  import type { GameSnapshot } from '$lib/machines/game';
  import { t } from '$lib/messages/index.svelte';
  import { refusal } from '$lib/engine/legal';
  import Dialog from '$lib/ui/controls/Dialog.svelte';
  import { faultText } from '$lib/messages/text/words';
  import Fields from './Fields.svelte';
  import { controlName } from './names';

  interface Props {
    snapshot: GameSnapshot;
    table: readonly string[];
    onsend: (event: Move) => void;
    onclose: () => void;
  }
  let { snapshot, table, onsend, onclose }: Props = $props();

  const { game } = $derived(snapshot.context);
  const offered = $derived(offers(snapshot));
  let event: Move | undefined = $derived(offered[0]);

  const objection = $derived.by(() => {
    if (!event || event.type === 'next') return null;
    if (rulesOf(game).moves[event.type]?.fields.seats === 'twoSeats' && event.seats?.length !== 2)
      return t('chart.needsTwo');
    if (snapshot.can(event)) return null;
    const fault = refusal(rulesOf(game), game, event);
    return fault ? faultText(fault) : t('chart.refused');
  });

  function send(): void {
    if (event) onsend(event);
    onclose();
  }
</script>

<Dialog title={t('chart.compose')} {onclose}>
  <p class="hint">{t('chart.composeHint')}</p>
  <div class="row" role="group" aria-label={t('chart.field.type')} data-repeats>
    {#each offered as offer (offer.type)}
      <button
        class="button"
        aria-pressed={offer.type === event?.type}
        onclick={() => (event = offer)}
      >
        {controlName(offer.type)}
      </button>
    {/each}
  </div>
  {#if event && event.type !== 'next'}
    <Fields move={event} {game} {table} onchange={(changed) => (event = changed)} />
  {/if}
  <p class="warning" role="status">{objection}</p>
  <button class="button main" disabled={!event || objection !== null} onclick={send}>
    {t('chart.send')}
  </button>
</Dialog>
