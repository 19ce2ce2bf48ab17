/** Six small numbers to a row: a weight for each kind or ending, or the tags of a phrase. */
export const ROW_WIDTH = 6;

/**
 * A hash table that is used straight from its file's bytes, so that loading it costs no parsing. The bytes are the
 * number of slots, a key for each slot, a row number for each slot, and the distinct rows.
 */
export class Table {
  private readonly keys: Int32Array;
  private readonly rowNumbers: Uint16Array;
  readonly cells: Int8Array;

  constructor(readonly bytes: Uint8Array) {
    const { buffer, byteOffset, length } = bytes;
    const slots = new DataView(buffer, byteOffset).getUint32(0);
    this.keys = new Int32Array(buffer, byteOffset + 4, slots);
    this.rowNumbers = new Uint16Array(buffer, byteOffset + 4 + 4 * slots, slots);
    this.cells = new Int8Array(buffer, byteOffset + 4 + 6 * slots, length - 4 - 6 * slots);
  }

  /** More slots to a key make a look-up faster, and the table larger. */
  static of(rows: Map<number, Iterable<number>>, slotsPerKey = 3): Table {
    const distinct = new Map(
      [...new Set([...rows.values()].map((row) => [...row].join()))].map((row, at) => [row, at]),
    );
    if (distinct.size > 2 ** 16) throw new Error(`A table holds 65,536 distinct rows at most, not ${distinct.size}.`);
    const slots = Math.ceil(rows.size * slotsPerKey) + 1;
    const bytes = new Uint8Array(4 + 6 * slots + ROW_WIDTH * distinct.size);
    new DataView(bytes.buffer).setUint32(0, slots);
    const table = new Table(bytes);
    for (const [hash, row] of rows) {
      const slot = table.slotOf(hash);
      const rowNumber = distinct.get([...row].join()) as number;
      table.keys[slot] = ~hash;
      table.rowNumbers[slot] = rowNumber;
      table.cells.set([...row], rowNumber * ROW_WIDTH);
    }
    return table;
  }

  /** Where the row of this hash starts in `cells`, or -1. */
  find(hash: number): number {
    const slot = this.slotOf(hash);
    return this.keys[slot] === 0 ? -1 : (this.rowNumbers[slot] as number) * ROW_WIDTH;
  }

  /** Keys are stored inverted, which leaves 0 free to mark an empty slot. */
  private slotOf(hash: number): number {
    const { keys } = this;
    let slot = ((Math.imul(hash, 0x9e3779b1) >>> 2) * keys.length * 2 ** -30) | 0;
    while (keys[slot] !== 0 && keys[slot] !== ~hash) slot = slot + 1 === keys.length ? 0 : slot + 1;
    return slot;
  }
}
