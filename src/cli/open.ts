import { readFileSync, statSync } from 'node:fs';
import english from 'virtual:messages/en';
import { fault, type Fault } from '../lib/engine/faults';
import { format } from '../lib/messages/format';
import { readFile, sizeFault, type Contents } from '../lib/transfer/files/file';

export function open(path: string): { bytes: Uint8Array; contents: Contents } | { fault: Fault } {
  try {
    const tooBig = sizeFault(statSync(path).size);
    if (tooBig) return { fault: tooBig };
    const bytes = readFileSync(path);
    const opened = readFile(bytes);
    return 'fault' in opened ? opened : { ...opened, bytes };
  } catch (error) {
    return { fault: fault('unreadable', { reason: error instanceof Error ? error.message : '' }) };
  }
}

export const inEnglish = ({ says, values }: Fault): string =>
  format(english[says] ?? '', values, 'en');
