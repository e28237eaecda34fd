import { spawnSync } from 'node:child_process';
import { aptInstall, onPath } from '../../scripts/chromium';

/** Reads the QR code in a picture with zbar, installing that if need be. Gives `null` if it finds none. */
export function readCode(picture: Buffer): string | null {
  if (!onPath('zbarimg') && !aptInstall('--no-install-recommends', 'zbar-tools'))
    throw new Error('This check needs the Debian package zbar-tools.');
  const only = ['-Sdisable', '-Sqrcode.enable'];
  const { stdout } = spawnSync('zbarimg', ['--quiet', '--raw', '--nodbus', ...only, '-'], {
    input: picture,
    encoding: 'utf8'
  });
  return stdout.trim() || null;
}
