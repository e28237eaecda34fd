export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari asks before it downloads, and needs the address until then.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const canShare = (file: File): boolean => navigator.canShare?.({ files: [file] }) ?? false;

/** Opens the share sheet. Where there is none, or it fails, the file is downloaded instead. */
export async function share(file: File): Promise<void> {
  if (!canShare(file)) return download(file);
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'AbortError')) download(file);
  }
}

/** Shares text as a message. Where there is no share sheet, or it fails, it is downloaded as a file. */
export async function shareText(text: string, fileName: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'AbortError'))
      download(new File([text], fileName, { type: 'text/plain;charset=utf-8' }));
  }
}
