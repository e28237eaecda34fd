import type { Device } from '../machines/session/device';
import { chime, startAmbience } from '../platform/audio';
import { fairDraw, randomId } from '../platform/chance';
import { isHeld, onNudge, seize } from '../platform/locks';
import { timestamp } from '../platform/time';
import { loadGame, retire, writeGame } from '../storage/games';
import { settings } from '../storage/settings.svelte';
import { unsaved } from '../storage/unsaved.svelte';
import { voice } from '../voice/voice.svelte';

/** The real clock, store, windows and voice. */
export const device: Device = {
  now: () => performance.now(),
  timestamp,
  newId: randomId,
  draw: fairDraw,
  preferences: () => settings,
  store: {
    load: loadGame,
    write: writeGame,
    retire,
    hold: (record, revision) => unsaved.keep(record, revision),
    release: (id) => unsaved.drop(id)
  },
  windows: {
    self: randomId(),
    isHeld,
    seize(id, { lost, marked }) {
      const stops = [seize(id, lost), onNudge(id, marked)];
      return () => stops.forEach((stop) => stop());
    }
  },
  voice: {
    say: (lines, signal) => voice.say(lines, signal),
    forgive: () => voice.forgive(),
    chime: (bells) => chime(settings.volume, bells === 'once' ? 1 : 3),
    startAmbience: () => startAmbience(settings.volume)
  }
};
