<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import { say } from '$lib/engine/line';
  import { isPrivate, isSecret, type Step } from '$lib/engine/step';
  import { isWaitingForSleep } from '$lib/views/pace';
  import { getBoard } from './board.svelte';
  import Floor from './judge/Floor.svelte';
  import Poll from './judge/Poll.svelte';
  import Sign from './judge/Sign.svelte';
  import Tap from './judge/Tap.svelte';
  import Watch from './judge/Watch.svelte';
  import Announcement from './scenes/Announcement.svelte';
  import Condemned from './scenes/Condemned.svelte';
  import Daybreak from './scenes/Daybreak.svelte';
  import End from './scenes/End.svelte';
  import Evening from './scenes/Evening.svelte';
  import HeldAnswer from './scenes/HeldAnswer.svelte';
  import HiddenStep from './scenes/HiddenStep.svelte';
  import HostPick from './scenes/HostPick.svelte';
  import HostSecret from './scenes/HostSecret.svelte';
  import NamingRound from './scenes/NamingRound.svelte';
  import News from './scenes/News.svelte';

  import PassRound from './scenes/PassRound.svelte';
  import Pick from './scenes/Pick.svelte';

  import Talk from './scenes/Talk.svelte';
  import Vote from './scenes/Vote.svelte';
  import Stage from './Stage.svelte';

  const board = getBoard();
  const step = untrack(() => board.step);
  const isLot = step.prompt === 'pick' && step.byLot;

  /** Each prompt's screen with a host, then with the tablet where that differs. */
  const SCREENS: Record<Step['prompt'], [Component, Component?]> = {
    deal: [PassRound],
    whisper: [HostSecret, PassRound],
    village: [Evening],
    announce: [Announcement],
    daybreak: [Daybreak],
    news: [News],
    meet: [Announcement, HeldAnswer],
    pick: [step.awaits ? Pick : Announcement, isLot ? Announcement : Pick],
    show: [HostSecret, HeldAnswer],
    speech: [Talk],
    nominate: [NamingRound],
    shortlist: [NamingRound],
    hands: [Vote],
    floor: [Floor],
    watch: [Watch],
    tap: [Tap],
    sign: [Sign],
    poll: [Poll],
    winners: [End],
    cards: [End]
  };
  const [ForHost, ForTablet = ForHost] = SCREENS[step.prompt];
</script>

{#if board.is('condemned')}
  <Condemned />
{:else if board.turn.isSendingToSleep}
  <Stage lines={say('say.closeEyes')} />
{:else if board.byTablet}
  {#if isPrivate(step) && !board.turn.isOpen}<Stage />{:else}<ForTablet />{/if}
{:else if isLot}
  <HostPick />
{:else if isWaitingForSleep(board.live) || (isSecret(step) && !board.is('stepSecret'))}
  <HiddenStep />
{:else}
  <ForHost />
{/if}
