import { planSeating } from '../tournament/seating';
import type { SeatingRequest } from '../tournament/seating/request';

addEventListener('message', ({ data }: MessageEvent<{ request: SeatingRequest; seed: number }>) =>
  postMessage(planSeating(data.request, data.seed))
);
