<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import MoveHorizontal from '@lucide/svelte/icons/move-horizontal';
  import MoveVertical from '@lucide/svelte/icons/move-vertical';
  import Pointer from '@lucide/svelte/icons/pointer';
  import Speech from '@lucide/svelte/icons/speech';
  import ThumbsDown from '@lucide/svelte/icons/thumbs-down';
  import ThumbsUp from '@lucide/svelte/icons/thumbs-up';
  import X from '@lucide/svelte/icons/x';
  import type { Gesture } from '$lib/engine/cards';
  import { t } from '$lib/messages/index.svelte';

  const ICONS: Record<Gesture, typeof X> = {
    nod: MoveVertical,
    shake: MoveHorizontal,
    thumbUp: ThumbsUp,
    thumbDown: ThumbsDown,
    salute: ThumbsUp,
    cross: X,
    point: Pointer,
    mouth: Speech,
    touch: Hand
  };

  let { of }: { of: Gesture } = $props();
  const Icon = $derived(ICONS[of]);
</script>

<span data-gesture={of}><Icon size="2.2em" />{t(`gesture.${of}`)}</span>

<style>
  span {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: center;
    font-weight: 600;
    text-align: start;
  }
  span :global(svg) {
    flex: none;
    color: var(--gold);
  }
</style>
