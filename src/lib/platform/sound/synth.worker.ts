import { SOUNDS, type Sound } from './synthSounds';

addEventListener('message', ({ data }: MessageEvent<Sound>) => postMessage(SOUNDS[data]()));
