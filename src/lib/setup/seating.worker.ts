import { planSeating } from '../tournament/seating';
import type { Brief } from '../tournament/seating/brief';

addEventListener('message', ({ data }: MessageEvent<{ brief: Brief; seed: number }>) =>
  postMessage(planSeating(data.brief, data.seed))
);
