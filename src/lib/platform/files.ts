import { isInstalled, isIos } from './browser';

/** In an installed iOS app a download saves nothing, or opens a preview with no way back. */
export const canDownload = (): boolean => !(isIos() && isInstalled());

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari asks before it downloads, and needs the address until then.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Chrome says that it can share JSON and then refuses it, by its type and by its extension. */
const shareable = (file: File): File =>
  file.type === 'application/json' && !isIos()
    ? new File([file], `${file.name}.txt`, { type: 'text/plain' })
    : file;

export const canShare = (file: File): boolean =>
  navigator.canShare?.({ files: [shareable(file)] }) ?? false;

/** Whether the sheet opened. Closing it unused is the user's choice, not a failure. */
async function openSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

function downloadInstead(file: File): boolean {
  if (canDownload()) download(file);
  return canDownload();
}

const offerToShare = async (file: File): Promise<boolean> =>
  canShare(file) && openSheet({ files: [shareable(file)] });

/** Opens the share sheet, or else downloads the file. False if neither could be done. */
export const share = async (file: File): Promise<boolean> =>
  (await offerToShare(file)) || downloadInstead(file);

/** Shares text as a message, or else downloads it as a file. False if neither could be done. */
export const shareText = async (text: string, fileName: string): Promise<boolean> =>
  (await openSheet({ text })) ||
  downloadInstead(new File([text], fileName, { type: 'text/plain;charset=utf-8' }));
