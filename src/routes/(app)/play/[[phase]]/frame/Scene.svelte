<script lang="ts">
  // Draws a step that needs no secret beyond what its view holds.
  import type { StepView } from '$lib/views/step';
  import Motion from '../judge/Motion.svelte';
  import Speech from '../judge/Speech.svelte';
  import Watch from '../judge/Watch.svelte';
  import Announcement from '../scenes/Announcement.svelte';
  import Daybreak from '../scenes/Daybreak.svelte';
  import DoubleVote from '../scenes/DoubleVote.svelte';
  import End from '../scenes/End.svelte';
  import Evening from '../scenes/Evening.svelte';
  import LastWords from '../scenes/LastWords.svelte';
  import Looks from '../scenes/Looks.svelte';
  import NamingRound from '../scenes/NamingRound.svelte';
  import News from '../scenes/News.svelte';
  import Pick from '../scenes/Pick.svelte';
  import RealCards from '../scenes/RealCards.svelte';
  import Talk from '../scenes/Talk.svelte';
  import Vote from '../scenes/Vote.svelte';
  import Stage from './Stage.svelte';

  let { view }: { view: StepView } = $props();
</script>

{#if view.kind === 'looks'}
  <Looks {view} />
{:else if view.kind === 'realCards'}
  <RealCards {view} />
{:else if view.kind === 'village'}
  <Evening />
{:else if view.kind === 'announcement'}
  <Announcement {view} />
{:else if view.kind === 'daybreak'}
  <Daybreak />
{:else if view.kind === 'news'}
  <News />
{:else if view.kind === 'talk'}
  <Talk {view} />
{:else if view.kind === 'speech'}
  <Speech {view} />
{:else if view.kind === 'nominations' || view.kind === 'suspects'}
  <NamingRound {view} />
{:else if view.kind === 'hands'}
  <Vote {view} />
{:else if view.kind === 'doubleVote'}
  <DoubleVote {view} />
{:else if view.kind === 'motion'}
  <Motion voters={view.voters} />
{:else if view.kind === 'lastWords'}
  <LastWords />
{:else if view.kind === 'pick'}
  <Pick {view} />
{:else if view.kind === 'watch'}
  <Watch />
{:else if view.kind === 'end'}
  <End />
{:else}
  <Stage />
{/if}
