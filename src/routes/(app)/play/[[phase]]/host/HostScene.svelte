<script lang="ts">
  import { Secrets } from '$lib/play/secrets.svelte';
  import { getBoard } from '$lib/play/board.svelte';
  import Scene from '../frame/Scene.svelte';
  import NumberedPick from '../judge/NumberedPick.svelte';
  import HiddenStep from './HiddenStep.svelte';
  import LotPick from './LotPick.svelte';
  import HostSecret from './HostSecret.svelte';
  import Sign from './Sign.svelte';

  const board = getBoard();
  const secrets = new Secrets();
  const view = $derived(secrets.step ?? board.step);
</script>

{#if view.kind === 'hidden' || view.kind === 'sendToSleep'}
  <HiddenStep />
{:else if view.kind === 'lot'}
  <LotPick note={view.note} />
{:else if view.kind === 'answer'}
  <HostSecret {view} />
{:else if view.kind === 'sign'}
  <Sign />
{:else if view.kind === 'pick' && board.callsSeatsByNumber}
  <NumberedPick {view} />
{:else}
  <Scene {view} />
{/if}
