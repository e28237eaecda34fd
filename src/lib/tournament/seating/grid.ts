/** Whole numbers by row and column, all 0 at first. The planner reads millions of them. */
export class Grid {
  readonly #cells: Int32Array;

  constructor(
    rows: number,
    private readonly columns: number
  ) {
    this.#cells = new Int32Array(rows * columns);
  }

  at(row: number, column: number): number {
    return this.#cells[row * this.columns + column] ?? 0;
  }

  set(row: number, column: number, value: number): void {
    this.#cells[row * this.columns + column] = value;
  }

  add(row: number, column: number, amount: number): void {
    this.set(row, column, this.at(row, column) + amount);
  }
}

export const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);
