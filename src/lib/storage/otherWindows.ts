// Each window tells the others when it has written, so that no page goes on showing an old copy.

let opened: BroadcastChannel | undefined;
/** One for the window, so that it never hears itself. */
const channel = (): BroadcastChannel => (opened ??= new BroadcastChannel('mafia-moderator.store'));

export const tellOtherWindows = (): void => channel().postMessage('written');

/** Gives the function that stops listening. */
export function onWriteElsewhere(hear: () => void): () => void {
  channel().addEventListener('message', hear);
  return () => channel().removeEventListener('message', hear);
}
