import { chime } from '../platform/sound/audio';
import { unlockAudio } from '../platform/sound/audioContext';
import { wait } from '../platform/time';
import type { Seat } from '../engine/game';
import type { Line } from '../engine/line';
import { settings } from '../storage/settings.svelte';
import { SLEEP_SECONDS } from '../engine/step';
import { TEMPO } from '../flow/tempo';
import { startNightSound } from './nightSound';
import { voice } from './voice.svelte';

const CALLS = 3;

/** A night with no roles, to find out whether everyone can reach the tablet unheard. */
export class Practice {
  stage: 'before' | 'night' | 'after' | 'silent' = $state('before');
  lines: readonly Line[] = $state.raw([]);
  called: Seat | null = $state(null);
  #running = new AbortController();
  #reached = new AbortController();

  async start(players: number): Promise<void> {
    unlockAudio();
    voice.retryDeviceVoice();
    const { signal } = (this.#running = new AbortController());
    const say = async (...lines: Line[]): Promise<void> => {
      if (signal.aborted || (await voice.say((this.lines = lines), signal))) return;
      // As in a game, a chime wakes the table.
      this.stop();
      this.stage = 'silent';
      chime(settings.volume);
    };
    const stopAmbience = settings.ambience ? startNightSound() : null;
    const { turn, pause } = TEMPO[settings.pace];
    this.stage = 'night';

    await say({ say: 'say.dusk' }, { say: 'say.drum' });
    for (let call = 0; call < CALLS && !signal.aborted; call++) {
      await wait(pause(SLEEP_SECONDS) * 1000, signal);
      // Seats are called from all round the table, since one side may be further from the tablet.
      const seat = Math.floor(((call + 0.5) * players) / CALLS) + 1;
      if (signal.aborted) break;
      this.#reached = new AbortController();
      this.called = seat;
      await say({ say: 'say.practice', seats: [seat] });
      if (!signal.aborted) await wait(turn(settings.turnSeconds) * 1000, this.#reached.signal);
      this.called = null;
      await say({ say: 'say.closeEyes' });
    }
    stopAmbience?.();
    if (signal.aborted) return;
    this.stage = 'after';
    await say({ say: 'say.openEyes' }, { say: 'say.practiceDone' });
  }

  reach(): void {
    this.#reached.abort();
  }

  stop(): void {
    this.#running.abort();
    this.#reached.abort();
  }
}
