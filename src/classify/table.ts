/** Six small numbers to a row: a weight for each kind or ending, or the tags of a phrase. */
export const ROW_WIDTH = 6;

const SLOT_BYTES = 4 + ROW_WIDTH;

/** A hash table that is used straight from its file's bytes, so that loading it costs no parsing. */
export class Table {
  private readonly keys: Int32Array;
  readonly cells: Int8Array;

  constructor(readonly bytes: Uint8Array) {
    const slots = bytes.length / SLOT_BYTES;
    this.keys = new Int32Array(bytes.buffer, bytes.byteOffset, slots);
    this.cells = new Int8Array(bytes.buffer, bytes.byteOffset + slots * 4, slots * ROW_WIDTH);
  }

  static of(rows: Map<number, ArrayLike<number>>): Table {
    const slots = 2 ** Math.ceil(Math.log2(rows.size * 1.5 + 2));
    const table = new Table(new Uint8Array(slots * SLOT_BYTES));
    for (const [hash, row] of rows) {
      const slot = table.slotOf(hash);
      table.keys[slot] = ~hash;
      table.cells.set(row, slot * ROW_WIDTH);
    }
    return table;
  }

  /** Where the row of this hash starts in `cells`, or -1. */
  find(hash: number): number {
    const slot = this.slotOf(hash);
    return this.keys[slot] === 0 ? -1 : slot * ROW_WIDTH;
  }

  /** Keys are stored inverted, which leaves 0 free to mark an empty slot. */
  private slotOf(hash: number): number {
    const { keys } = this;
    const mask = keys.length - 1;
    let slot = (Math.imul(hash, 0x9e3779b1) >>> 12) & mask;
    while (keys[slot] !== 0 && keys[slot] !== ~hash) slot = (slot + 1) & mask;
    return slot;
  }
}
