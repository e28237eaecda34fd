<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/chevron-left';
  import StepOn from '@lucide/svelte/icons/chevron-right';
  import type { Component } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import type { Player } from './player.svelte';

  let { player }: { player: Player } = $props();
</script>

<!-- At either end a button is only marked as disabled, so that it keeps the keyboard's focus. -->
{#snippet jump(label: string, Icon: Component, to: number, spent: boolean)}
  <button
    class="button"
    aria-label={label}
    title={label}
    aria-disabled={spent}
    onclick={() => player.goTo(to)}
  >
    <Icon />
  </button>
{/snippet}

<div role="group" aria-label={t('chart.controls')} data-repeats>
  {@render jump(t('chart.first'), ChevronFirst, 0, player.at === 0)}
  {@render jump(t('chart.back'), StepBack, player.at - 1, player.at === 0)}
  <button
    class="button main"
    aria-label={t(player.playing ? 'chart.pause' : 'chart.play')}
    onclick={() => (player.playing ? player.pause() : player.play())}
  >
    {#if player.playing}<Pause fill="currentColor" />{:else}<Play fill="currentColor" />{/if}
  </button>
  {@render jump(t('chart.step'), StepOn, player.at + 1, player.atEnd)}
  {@render jump(t('chart.last'), ChevronLast, player.log.length, player.atEnd)}
</div>

<style>
  div {
    display: flex;
    gap: 0.3rem;
  }
  div .button {
    flex: 1;
    min-height: 3.25rem;
    padding: 0;
  }
  div .main {
    flex-grow: 1.4;
  }
  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
</style>
