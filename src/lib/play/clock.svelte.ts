import { timeLeft, type Timer } from '../flow/timer';
import { device } from './device';

/**
 * The whole seconds left on a timer, updated while it runs. The charts know only when a timer ends, so the ticking is
 * done here. Call this while a component, or an effect root, is being set up.
 */
export function secondsLeft(timer: () => Pick<Timer, 'left' | 'since'> | null): {
  readonly current: number | null;
} {
  let ticks = $state(0);
  const now = $derived(timer());
  const seconds = $derived((void ticks, now && Math.ceil(timeLeft(now, device.now()) / 1000)));
  $effect(() => {
    if (!now || now.since === null || !seconds) return;
    void ticks;
    const tick = setTimeout(() => ticks++, timeLeft(now, device.now()) % 1000 || 1000);
    return () => clearTimeout(tick);
  });
  return {
    get current() {
      return seconds;
    }
  };
}
