import { fault, type Fault } from '../engine/faults';

/**
 * The format that the app writes. Every older one is read in the same way, because formats only
 * add: an older record lacks the new options, and their defaults are how it was played.
 */
export const NEWEST_FORMAT = 3;

export function formatFault(format: unknown): Fault | null {
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1)
    return fault('badField', { field: 'format' });
  if (format <= NEWEST_FORMAT) return null;
  return { ...fault('newerFormat', { format, known: NEWEST_FORMAT }), needsUpdate: true };
}
