// Copies of a game or a tournament go from device to device, and each may be changed anywhere. A copy
// lists the versions that it has been, so no clock is needed to tell which of two is the later.
import { isObject } from '../moves';

/** This is written by hand because `crypto.subtle` needs HTTPS. */
export function hashOf(text: string): string {
  return [0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f, 0x9e3779b1]
    .map((factor) => {
      let hash = factor;
      for (let index = 0; index < text.length; index++) {
        hash = Math.imul(hash ^ text.charCodeAt(index), factor);
        hash ^= hash >>> 15;
      }
      return (hash >>> 0).toString(16).padStart(8, '0');
    })
    .join('');
}

const inOrder = (_: string, value: unknown): unknown =>
  isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Names a version by its contents, in whatever order a file has their fields. */
export const versionOf = (contents: unknown): string =>
  hashOf(JSON.stringify(contents, inOrder)).slice(0, 16);

/** Every version that a copy has been, its present one last. */
export type Lineage = readonly string[];

/** A change that was taken back before anything else was changed leaves no version. */
export const lineageOf = ({ formerly }: { formerly?: unknown }, contents: unknown): Lineage =>
  [
    ...(Array.isArray(formerly) ? formerly.filter((each) => typeof each === 'string') : []),
    versionOf(contents)
  ].filter((version, at, all) => version !== all[at - 1]);

export type Kinship = 'same' | 'earlier' | 'later' | 'conflict';

/** Whether their copy is the same as ours, earlier, later, or changed in another way. */
export function kinship(ours: Lineage, theirs: Lineage): Kinship {
  if (ours.at(-1) === theirs.at(-1)) return 'same';
  const leadsTo = (start: Lineage, whole: Lineage): boolean =>
    start.every((version, at) => whole[at] === version);
  if (leadsTo(theirs, ours)) return 'earlier';
  return leadsTo(ours, theirs) ? 'later' : 'conflict';
}
