import type { Deal, Estimate } from './odds.worker';

/** Milliseconds to wait before estimating, so that quick taps on a stepper start only one worker. */
const SETTLE = 120;

/** Estimates each side's chance of winning in a worker. Returns the function that cancels it. */
export function estimateOdds(
  deal: Deal,
  report: (estimate: Estimate | 'failed') => void
): () => void {
  let worker: Worker | undefined;

  function start(): void {
    try {
      worker = new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' });
    } catch {
      return report('failed');
    }
    worker.onerror = () => report('failed');
    worker.onmessage = ({ data }: MessageEvent<Estimate>) => report(data);
    worker.postMessage(deal);
  }

  const timer = setTimeout(start, SETTLE);
  return () => {
    clearTimeout(timer);
    worker?.terminate();
  };
}
