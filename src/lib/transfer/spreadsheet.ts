import { fault, type Fault } from '../engine/faults';
import { tidyName } from '../record/names';
import { decoded, sizeFault } from './files/file';

/** One sheet of a file, as it would be pasted. */
export interface SheetText {
  readonly name: string;
  readonly text: string;
}

/** In bytes: a part of a workbook that is larger than this is no seating plan. */
const LARGEST_PART = 10_000_000;

async function sheetsOfWorkbook(bytes: Uint8Array): Promise<SheetText[]> {
  const [{ unzipSync, zipSync }, { default: readWorkbook }] = await Promise.all([
    import('fflate').then(({ unzipSync, zipSync }) => ({ unzipSync, zipSync })),
    import('read-excel-file/universal')
  ]);
  // The library would unpack a large part in a worker, which the page's security policy forbids.
  const parts = unzipSync(bytes, { filter: ({ originalSize }) => originalSize <= LARGEST_PART });
  const sheets = await readWorkbook(new Blob([zipSync(parts, { level: 0 })]));
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    text: data.map((row) => row.map((cell) => tidyName(String(cell ?? ''))).join('\t')).join('\n')
  }));
}

/** Opens an Excel workbook, or a CSV file or any other text. */
export async function openSpreadsheet(file: File): Promise<SheetText[] | Fault> {
  const tooBig = sizeFault(file.size);
  if (tooBig) return tooBig;
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (/\.(xlsx?|xlsm|ods|numbers)$/i.test(file.name)) return await sheetsOfWorkbook(bytes);
    const text = decoded(bytes);
    return typeof text === 'string' ? [{ name: file.name, text }] : text.fault;
  } catch {
    return fault('plan.notSpreadsheet');
  }
}
