import { readFileSync, statSync } from 'node:fs';
import english from 'virtual:messages/en';
import { fault, type Fault } from '../lib/engine/faults';
import { format } from '../lib/messages/format';
import { readFile, sizeFault } from '../lib/record/file';

export function open(path: string): ReturnType<typeof readFile> {
  try {
    const tooBig = sizeFault(statSync(path).size);
    return tooBig ? { fault: tooBig } : readFile(readFileSync(path));
  } catch (error) {
    return { fault: fault('unreadable', { reason: error instanceof Error ? error.message : '' }) };
  }
}

export const inEnglish = ({ says, values }: Fault): string =>
  format(english[says] ?? '', values, 'en');
