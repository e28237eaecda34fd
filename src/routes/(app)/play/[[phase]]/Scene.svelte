<script lang="ts">
  import type { Component } from 'svelte';
  import { isPrivate, type StepName } from '$lib/machines/step';
  import { t } from '$lib/messages/index.svelte';
  import { getBoard } from './board.svelte';
  import Announcement from './scenes/Announcement.svelte';
  import End from './scenes/End.svelte';
  import Evening from './scenes/Evening.svelte';
  import FirstVote from './scenes/FirstVote.svelte';
  import HeldAnswer from './scenes/HeldAnswer.svelte';
  import HostSecret from './scenes/HostSecret.svelte';
  import News from './scenes/News.svelte';
  import PassRound from './scenes/PassRound.svelte';
  import Pick from './scenes/Pick.svelte';
  import Talk from './scenes/Talk.svelte';
  import Vote from './scenes/Vote.svelte';
  import Stage from './Stage.svelte';

  type Scenes = Partial<Record<StepName, Component>>;

  const SHARED: Scenes = {
    deal: PassRound,
    village: Evening,
    identify: Pick,
    choose: Pick,
    news: News,
    discussion: Talk,
    firstVote: FirstVote,
    defence: Talk,
    vote: Vote,
    lastAct: Pick,
    winners: End,
    cards: End
  };
  /** What a host whispers, the tablet shows while held, or as it goes round. */
  const BY_HOST: Scenes = {
    answer: HostSecret,
    publish: HostSecret,
    lovers: HostSecret,
    mourning: HostSecret,
    succession: Pick
  };
  const BY_TABLET: Scenes = {
    answer: HeldAnswer,
    publish: HeldAnswer,
    meet: HeldAnswer,
    lovers: PassRound,
    mourning: PassRound,
    pretend: Pick
  };

  const { game } = getBoard();
  const { name } = game.step;
  const Shown = $derived(
    (game.byTablet ? BY_TABLET : BY_HOST)[name] ?? SHARED[name] ?? Announcement
  );
  const secret = $derived(isPrivate(game.step) || name in BY_HOST);
</script>

{#if game.byTablet && isPrivate(game.step) && game.narrator.turn === 'calling'}
  <Stage />
{:else if !game.byTablet && secret && !game.secretsShown}
  <Stage main={{ label: t('bar.show'), run: () => (game.secretsShown = true) }} />
{:else}
  <Shown />
{/if}
