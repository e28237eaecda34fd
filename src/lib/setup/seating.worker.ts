import { planSeating } from '../tournament/seating';
import type { Instructions } from '../tournament/seating/brief';

addEventListener('message', ({ data }: MessageEvent<{ brief: Instructions; seed: number }>) =>
  postMessage(planSeating(data.brief, data.seed))
);
