<script lang="ts">
  import { onDestroy } from 'svelte';
  import whole from 'virtual:chart';
  import { offers } from '$lib/chart/offers';
  import { dealtRegions, withRegions } from '$lib/chart/regions';
  import { t } from '$lib/messages/index.svelte';
  import { seatsOf } from '$lib/engine/table';
  import SendEventDialog from './SendEventDialog.svelte';
  import { calledAt, crumbsOf } from './details';
  import Events from './Events.svelte';
  import type { Playback } from './playback.svelte';
  import Layout from './Layout.svelte';
  import Diagram from './Diagram.svelte';
  import PlaybackButtons from './PlaybackButtons.svelte';

  let { playback, names }: { playback: Playback; names?: readonly string[] } = $props();

  const { snapshot, step } = $derived(playback.frame);
  const { game } = $derived(snapshot.context);
  const chart = $derived(game.rules);
  const table = $derived(names ?? seatsOf(game).map((seat) => t('common.seat', { seat })));
  const about = $derived(snapshot._nodes.find(({ meta }) => meta)?.description);
  // These are derived separately, so that a step, which changes neither, redraws nothing.
  const root = $derived(snapshot.machine.root);
  const own = $derived(game.customRoles);
  const drawing = $derived(
    withRegions(
      whole,
      dealtRegions(root).filter(({ path }) => path[0] === chart),
      own
    )
  );
  let composing = $state(false);

  onDestroy(() => playback.pause());
</script>

<Layout>
  <Diagram {chart} {drawing} lights={playback.frame.lights} {step} {game} />

  <div class="now panel stack">
    <div role="status" aria-live={playback.playing ? 'off' : 'polite'}>
      <p class="eyebrow">{t('chart.round', { round: game.round })}</p>
      <p class="step" lang="en">{crumbsOf(step, game).join(' › ')}</p>
      {#if calledAt(snapshot)}<p>{calledAt(snapshot)}</p>{/if}
      <p class="hint" lang="en">{about}</p>
    </div>
    <PlaybackButtons {playback} />
    <div class="actions">
      <button
        class="button"
        disabled={offers(snapshot).length === 0}
        onclick={() => (playback.pause(), (composing = true))}
      >
        {t('chart.compose')}
      </button>
      {#if playback.isAltered}<button class="button" onclick={() => playback.restore()}>
          {t('chart.restore')}
        </button>{/if}
    </div>
  </div>

  <Events {playback} {table} />
</Layout>

{#if composing}
  <SendEventDialog
    {snapshot}
    {table}
    onsend={(event) => playback.send(event)}
    onclose={() => (composing = false)}
  />
{/if}

<style>
  /* The height fits the longest text, so that the buttons below never move under a finger. */
  [role='status'] {
    min-height: 5.3rem;
  }
  .actions {
    display: flex;
    gap: 0.5rem;
  }
  .actions > * {
    flex: 1;
    padding-inline: 0.5rem;
    font-size: 0.95rem;
  }
</style>
