// Each window tells the others when it has written, so that no page goes on showing an old copy.

let opened: BroadcastChannel | undefined;
/** A window has a single channel, so that it never receives its own messages. */
const channel = (): BroadcastChannel => (opened ??= new BroadcastChannel('mafia-moderator.store'));

export const tellOtherWindows = (): void => channel().postMessage('written');

export function onWriteElsewhere(hear: () => void): () => void {
  channel().addEventListener('message', hear);
  return () => channel().removeEventListener('message', hear);
}
