import { correction, generate, mode } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';

/** A reader needs this many blank modules on every side of a code. */
const QUIET_ZONE = 4;

/** Draws an address as a QR code, in the parts of an SVG. */
export function drawQr(address: string): { viewBox: string; path: string } {
  // Left to choose, the library would pack an address by its characters, and its size could then vary.
  const digitsAt = address.indexOf('#') + 1;
  const parts = [mode.ascii(address.slice(0, digitsAt)), mode.numeric(address.slice(digitsAt))];
  // A screen has no dirt to correct for, and larger modules carry further.
  const code = generate(mode.multi(...parts), { minCorrectionLevel: correction.L });
  const width = code.size + 2 * QUIET_ZONE;
  return { viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${width} ${width}`, path: toSvgPath(code) };
}
