import { utterancesOf } from '../engine/line';
import type { Device } from '../machines/shared/device';
import { t } from '../messages/index.svelte';
import { chime, playStings } from '../platform/sound/audio';
import { fairDraw, randomId } from '../platform/chance';
import { isHeld, onNudge, seize } from '../platform/locks';
import { timestamp } from '../platform/time';
import { loadGame, retire, writeGame } from '../storage/games';
import { settings } from '../storage/settings.svelte';
import { THIS_WINDOW } from '../storage/spare';
import { turnLog } from '../storage/turnLog';
import { unsaved } from '../storage/unsaved.svelte';
import { startNightSound } from '../voice/nightSound';
import { voice } from '../voice/voice.svelte';
import { phoneKeys } from './phoneKeys';

/** A host who performs the script reads about 130 words a minute. */
const [MS_PER_LETTER, MS_PER_PHRASE] = [75, 400];
const LETTERS_PER_NAME = 7;

/** The real clock, store, windows and voice. */
export const device: Device = {
  now: () => performance.now(),
  timestamp,
  newId: randomId,
  draw: fairDraw,
  preferences: () => settings,
  readingTime: (lines) =>
    lines
      .flatMap(utterancesOf)
      .reduce(
        (sum, each) =>
          sum +
          MS_PER_PHRASE +
          ('key' in each ? t(each.key).length : LETTERS_PER_NAME) * MS_PER_LETTER,
        0
      ),
  store: {
    load: loadGame,
    write: writeGame,
    retire,
    hold: (record, revision) => unsaved.keep(record, revision),
    release: (id) => unsaved.drop(id)
  },
  windows: {
    self: THIS_WINDOW,
    isHeld,
    seize(id, { lost, marked }) {
      const stops = [seize(id, lost), onNudge(id, marked)];
      return () => stops.forEach((stop) => stop());
    }
  },
  voice: {
    say: (lines, signal) => voice.say(lines, signal),
    retryDeviceVoice: () => voice.retryDeviceVoice(),
    chime: (bells) => chime(settings.volume, bells === 'once' ? 1 : 3),
    sting: (stings) => void playStings(stings, settings.volume),
    startAmbience: startNightSound
  },
  turns: turnLog,
  phones: phoneKeys
};
