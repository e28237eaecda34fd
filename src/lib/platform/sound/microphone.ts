import { holdSession } from './audioSession';

/** Starts recording, and gives the function that stops it and hands over the sound. */
export async function startRecording(): Promise<() => Promise<ArrayBuffer>> {
  const letGo = holdSession('play-and-record');
  let stream: MediaStream | undefined;
  function release(): void {
    for (const track of stream?.getTracks() ?? []) track.stop();
    letGo();
  }
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    const recorder = new MediaRecorder(stream);
    const chunks: Blob[] = [];
    const stopped = new Promise((resolve) => (recorder.onstop = resolve));
    recorder.ondataavailable = ({ data }) => chunks.push(data);
    recorder.start();
    return async () => {
      if (recorder.state !== 'inactive') recorder.stop();
      await stopped;
      release();
      return new Blob(chunks).arrayBuffer();
    };
  } catch (error) {
    release();
    throw error;
  }
}
