import { Table } from './table';

/** Opens a second window on the same device. */
export async function anotherWindow({ page, site }, path) {
  const other = new Table(await page.context().newPage(), site);
  await other.open(path);
  return other;
}
