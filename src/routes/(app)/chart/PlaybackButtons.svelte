<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/chevron-left';
  import StepOn from '@lucide/svelte/icons/chevron-right';
  import type { Component } from 'svelte';
  import { t } from '$lib/messages/index.svelte';
  import type { Playback } from './playback.svelte';

  let { playback }: { playback: Playback } = $props();
</script>

<!-- At either end a button is only marked as disabled, so that it keeps the keyboard's focus. -->
{#snippet jump(label: string, Icon: Component, to: number, spent: boolean)}
  <button
    class="button"
    aria-label={label}
    title={label}
    aria-disabled={spent}
    onclick={() => playback.goTo(to)}
  >
    <Icon />
  </button>
{/snippet}

<div role="group" aria-label={t('chart.controls')} data-repeats>
  {@render jump(t('chart.first'), ChevronFirst, 0, playback.at === 0)}
  {@render jump(t('chart.back'), StepBack, playback.at - 1, playback.at === 0)}
  <button
    class="button main"
    aria-label={t(playback.playing ? 'chart.pause' : 'chart.play')}
    onclick={() => (playback.playing ? playback.pause() : playback.play())}
  >
    {#if playback.playing}<Pause fill="currentColor" />{:else}<Play fill="currentColor" />{/if}
  </button>
  {@render jump(t('chart.step'), StepOn, playback.at + 1, playback.atEnd)}
  {@render jump(t('chart.last'), ChevronLast, playback.log.length, playback.atEnd)}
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
