import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROW_WIDTH, Table } from '../../src/classify/table';

test('a table read from its bytes has the rows that were put in, and no others', () => {
  const hash = fc.nat({ max: 2 ** 30 - 1 });
  const row = fc.int8Array({ minLength: ROW_WIDTH, maxLength: ROW_WIDTH });
  const property = fc.property(fc.array(fc.tuple(hash, row), { maxLength: 200 }), hash, (entries, probe) => {
    const rows = new Map(entries);
    const table = new Table(Table.of(rows).bytes.slice());
    for (const [key, cells] of rows)
      expect(table.cells.slice(table.find(key), table.find(key) + ROW_WIDTH)).toEqual(cells);
    expect(table.find(probe) >= 0).toBe(rows.has(probe));
  });
  fc.assert(property, { seed: 3 });
});
