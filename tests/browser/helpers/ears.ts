import { readdirSync, readFileSync } from 'node:fs';

const fingerprint = (bytes) =>
  bytes.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, bytes.length);

function clipsByFingerprint() {
  const clips = readdirSync('clips').flatMap((language) =>
    readdirSync(`clips/${language}`).map((file) => [
      fingerprint(readFileSync(`clips/${language}/${file}`)),
      { clip: file.replace(/\.\w+\.mp3$/, ''), language }
    ])
  );
  return new Map(clips);
}

/** Reading every clip is slow, so each process does it once. */
let clips;

function inPage({ speech, fingerprintSource }) {
  const hash = new Function(`return ${fingerprintSource}`)();
  const report = (sound) => window.heard({ ...sound, at: performance.now() });

  // Sound files are really decoded and played, only much faster.
  const fingerprints = new WeakMap();
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
    const print = hash(new Uint8Array(bytes));
    const buffer = await decodeAudioData.call(this, bytes);
    fingerprints.set(buffer, print);
    return buffer;
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (fingerprints.has(this.buffer)) {
      report({ print: fingerprints.get(this.buffer) });
      this.playbackRate.value = 100;
    }
    start.apply(this, args);
  };
  const { start: ring } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...args) {
    if (this.frequency.value > 1000) report({ chime: true });
    ring.apply(this, args);
  };

  // Headless Chromium has no voices, so a device's are stood in for.
  const voices =
    speech === 'none'
      ? []
      : [{ name: 'network', lang: 'en-GB', localService: false, default: true }];
  if (speech === 'works' || speech === 'hangs')
    voices.push({ name: 'local', lang: 'en-GB', localService: true });
  if (speech === 'works')
    voices.push(
      { name: 'Yelda', lang: 'tr-TR', localService: true },
      { name: 'Turkish on a server', lang: 'tr-TR', localService: false }
    );
  for (const voice of voices) voice.voiceURI = voice.name;
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const synthesis = {
    getVoices: () => voices,
    cancel() {},
    speak(utterance) {
      if (utterance.text) report({ speech: utterance.text, voice: utterance.voice?.name });
      if (speech === 'works') queueMicrotask(() => utterance.onend?.());
    }
  };
  Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
}

/**
 * Gives the list of all that the pages play, as it grows: `{clip}`, `{speech}`, `{recording}` or `{chime}`.
 * `speech` is the device's voice: 'none', 'network' (none on the device), 'works' or 'hangs'.
 */
export async function listen(context, speech = 'none') {
  clips ??= clipsByFingerprint();
  const sounds = [];
  await context.exposeFunction('heard', ({ print, ...sound }) => {
    sounds.push(
      print === undefined ? sound : { ...sound, ...(clips.get(print) ?? { recording: true }) }
    );
  });
  await context.addInitScript(inPage, { speech, fingerprintSource: fingerprint.toString() });
  return sounds;
}

/** A microphone that hears a hum, or nothing once the page has set `muted`. */
export const withMicrophone = ({ context }) =>
  context.addInitScript(() => {
    MediaDevices.prototype.getUserMedia = async () => {
      const room = new AudioContext();
      const hum = new OscillatorNode(room, { frequency: 200 + Math.random() * 200 });
      const microphone = room.createMediaStreamDestination();
      hum.connect(new GainNode(room, { gain: window.muted ? 0 : 0.3 })).connect(microphone);
      hum.start();
      return microphone.stream;
    };
  });
