let context: AudioContext | undefined;

export const audioContext = (): AudioContext => (context ??= new AudioContext());

/** Call inside a tap, before any await: iOS lets sound start only there, and again after each lock. */
export function unlockAudio(): void {
  try {
    // Otherwise the silent switch mutes the game.
    if ('audioSession' in navigator)
      Object.assign(navigator.audioSession as object, { type: 'playback' });
    audioContext()
      .resume()
      .catch(() => {});
    // Speech has a lock of its own, and asking for its voices starts them loading.
    const voice = globalThis.speechSynthesis?.getVoices().find(({ localService }) => localService);
    if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(''), { voice }));
  } catch {
    // A device without sound still plays by captions.
  }
}
