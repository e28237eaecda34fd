import type { Deal, Weighing } from './odds.worker';

/** A finger on a stepper changes the deck faster than this. */
const SETTLE = 120;

/** Weighs a deal off the main thread. Gives the function that stops it, for when the deal has changed. */
export function weigh(deal: Deal, report: (weighing: Weighing | 'failed') => void): () => void {
  let worker: Worker | undefined;

  function start(): void {
    try {
      worker = new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' });
    } catch {
      return report('failed');
    }
    worker.onerror = () => report('failed');
    worker.onmessage = ({ data }: MessageEvent<Weighing>) => report(data);
    worker.postMessage(deal);
  }

  const timer = setTimeout(start, SETTLE);
  return () => {
    clearTimeout(timer);
    worker?.terminate();
  };
}
