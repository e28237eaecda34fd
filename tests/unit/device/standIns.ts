// Browsers that behave as real tablets are reported to.
import { afterEach, beforeEach, vi } from 'vitest';
import { packOf } from '../../../scripts/vite/voicePacks';

export const IPAD = { userAgent: 'Mozilla/5.0 (Macintosh) Safari/605.1.15', maxTouchPoints: 5 };
export const ANDROID = {
  userAgent: 'Mozilla/5.0 (Linux; Android 14) Chrome/130',
  maxTouchPoints: 5
};

/** Each test gets the app's modules afresh, and leaves no global behind. */
export function withFreshBrowser() {
  beforeEach(() => {
    vi.resetModules();
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.unstubAllEnvs();
  });
}

export function browser(navigator = {}) {
  const window = new EventTarget();
  const page = {
    inTap: false,
    downloads: [],
    tap(handler = () => {}) {
      page.inTap = true;
      window.dispatchEvent(new Event('click'));
      const result = handler();
      page.inTap = false;
      return result;
    },
    setHidden(hidden) {
      document.hidden = hidden;
      document.dispatchEvent(new Event('visibilitychange'));
    }
  };
  const document = Object.assign(new EventTarget(), {
    hidden: false,
    createElement: () => ({
      click() {
        page.downloads.push(this.download);
      }
    })
  });
  vi.stubGlobal('document', document);
  vi.stubGlobal('navigator', { language: 'en-GB', languages: ['en-GB'], ...navigator });
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes('fullscreen') }));
  return page;
}

/** WebKit's sound: a context starts only in a tap, and `freeze` leaves it `running` and mute for good. */
export function webKitAudio(page) {
  const audio = {
    contexts: [],
    /** The session's type at each sound that came out. */
    heard: [],
    session: () => navigator.audioSession.type,
    freeze: () => audio.contexts.forEach((context) => (context.frozen = true))
  };
  class Node {
    gain = { setValueAtTime() {}, setTargetAtTime() {} };
    constructor(context) {
      this.context = context;
    }
    connect() {}
    disconnect() {}
    stop() {}
    start() {
      if (this.context.frozen || this.context.state !== 'running') return;
      audio.heard.push(audio.session());
      queueMicrotask(() => this.onended?.());
    }
  }
  class Context extends EventTarget {
    state = 'suspended';
    constructor() {
      super();
      audio.contexts.push(this);
    }
    resume() {
      if (page.inTap) this.state = 'running';
      return this.state === 'running' ? Promise.resolve() : new Promise(() => {});
    }
    async close() {
      this.state = 'closed';
      this.dispatchEvent(new Event('statechange'));
    }
    decodeAudioData = async () => ({ duration: 1 });
  }
  vi.stubGlobal('AudioContext', Context);
  for (const name of ['GainNode', 'AudioBufferSourceNode', 'OscillatorNode'])
    vi.stubGlobal(name, Node);
  vi.stubGlobal('fetch', async () => new Response(packOf('en').bytes));
  navigator.audioSession = { type: 'auto' };
  return audio;
}

/** WebKit's microphone, which is refused while the session is `playback`. */
export function webKitMicrophone(take = 'take') {
  navigator.mediaDevices = {
    async getUserMedia() {
      if (navigator.audioSession.type === 'playback')
        throw new DOMException('', 'InvalidStateError');
      return { getTracks: () => [] };
    }
  };
  vi.stubGlobal(
    'MediaRecorder',
    class {
      start() {}
      stop() {
        this.ondataavailable({ data: new Blob([take]) });
        this.onstop();
      }
    }
  );
}

const RATE = 22_050;

/** Plain samples, from stretches of `[seconds, loudness]`. */
export const take = (...stretches) =>
  Float32Array.from(
    stretches.flatMap(([seconds, loudness]) =>
      Array.from({ length: Math.round(seconds * RATE) }, (_, at) => loudness * Math.sin(at / 10))
    )
  ).buffer;

export const TAKES = {
  'a sentence': take([0.3, 0], [1.5, 0.3], [0.3, 0]),
  'one soft word after a long wait': take([8, 0.002], [0.2, 0.03], [0.5, 0.002]),
  silence: take([2, 0]),
  'a quiet room': take([2, 0.004]),
  'only the tap on Stop': take([2, 0], [0.04, 0.8]),
  'taps on the screen, far apart': take(
    ...Array(4)
      .fill([
        [0.04, 0.8],
        [0.6, 0]
      ])
      .flat()
  ),
  'half a minute of talk': take([31, 0.3]),
  'a tenth of a second': take([0.1, 0.3]),
  nothing: take(),
  'a broken file': new ArrayBuffer(7)
};

/** The samples of one of `TAKES`, or of a WAV file as the app writes it. */
export function samplesOf(bytes) {
  if (Buffer.from(bytes.slice(0, 4)).toString() !== 'RIFF') return new Float32Array(bytes);
  return Float32Array.from(new Int16Array(bytes, 44), (sample) => sample / 2 ** 15);
}

class Sound {
  numberOfChannels = 1;
  constructor({ length, sampleRate, samples = new Float32Array(length) }) {
    Object.assign(this, { length, sampleRate, duration: length / sampleRate });
    this.getChannelData = () => samples;
  }
}

/** A decoder for `TAKES` and WAV. `find` gives the take that some stored bytes stand for. */
export function decodesSamples(find = (bytes) => bytes) {
  vi.stubGlobal('AudioBuffer', Sound);
  vi.stubGlobal(
    'OfflineAudioContext',
    class {
      async decodeAudioData(bytes) {
        const samples = samplesOf(find(bytes));
        return new Sound({ length: samples.length, sampleRate: RATE, samples });
      }
    }
  );
}

/**
 * An iPad before 16.4, in silent mode: Web Audio is heard only while an `<audio>` plays, and an
 * `<audio>` plays only once it has been loaded or played inside a tap.
 */
export function olderSilentMode(page, audio) {
  delete navigator.audioSession;
  audio.session = () => (audio.element?.playing ? 'playback' : 'muted');
  vi.stubGlobal(
    'Audio',
    class {
      constructor() {
        audio.element = this;
      }
      load() {
        this.allowed ||= page.inTap;
        this.playing = false;
      }
      async play() {
        if (!(this.allowed ||= page.inTap)) throw new DOMException('', 'NotAllowedError');
        this.playing = this.loop;
      }
    }
  );
}

/** Gives the URI of each voice that has spoken. */
export function voices(list) {
  const spoken = [];
  vi.stubGlobal('SpeechSynthesisUtterance', class {});
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => list.map((voice) => ({ localService: true, default: false, ...voice })),
    cancel() {},
    speak(utterance) {
      if (!utterance.onend) return;
      spoken.push(utterance.voice.voiceURI);
      utterance.onend();
    }
  });
  return spoken;
}
