<script lang="ts">
  // If only a button could pause a called night, a pause would show that somebody was awake to find it.
  import { onDestroy } from 'svelte';
  import { getBoard } from '$lib/play/board.svelte';

  /** A touch that lasts this many milliseconds pauses the game. No tap on a seat lasts so long. */
  const HOLD = 1500;
  /** A finger that moves more pixels than this is scrolling. */
  const SLIP = 40;

  const board = getBoard();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let first: Touch | undefined;

  const pause = (): void => board.send({ type: 'pause' });
  const forget = (): void => clearTimeout(timer);

  /** One finger on a card is reading it. A whole hand pauses there too. */
  function ontouchstart({ touches, target }: TouchEvent): void {
    forget();
    first = touches[0];
    const isReading = touches.length === 1 && (target as Element).closest('[data-held-card]');
    if (!isReading) timer = setTimeout(pause, HOLD);
  }

  function ontouchmove({ touches }: TouchEvent): void {
    const finger = touches.length === 1 && touches[0];
    if (!finger || finger.identifier !== first?.identifier) return;
    if (Math.hypot(finger.clientX - first.clientX, finger.clientY - first.clientY) > SLIP) forget();
  }

  function ontouchend({ touches }: TouchEvent): void {
    if (touches.length === 0) forget();
  }

  onDestroy(forget);
</script>

<svelte:window
  {ontouchstart}
  {ontouchmove}
  {ontouchend}
  ontouchcancel={ontouchend}
  oncontextmenu={(event) => event.preventDefault()}
  onkeydown={({ key }) => key === 'Escape' && pause()}
/>
