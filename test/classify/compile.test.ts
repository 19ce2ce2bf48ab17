import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { compileModel, SOURCE_FOLDER } from '../../scripts/reader/compile';
import { classifyStop } from '../../src/classify/ending';
import { classifyReply } from '../../src/classify/kind';
import { parseReply } from '../../src/classify/reply';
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

/** The model that data/reader gives with one more lexicon file. */
function modelWith(lexicon) {
  const folder = mkdtempSync(join(tmpdir(), 'stopscore-reader-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(SOURCE_FOLDER, folder, { recursive: true });
  writeFileSync(join(folder, 'lexicon/new.yaml'), lexicon);
  return compileModel(folder);
}

test('a new phrase gets the weights of its tag, without training', () => {
  const kindOf = (model) => {
    const reply = parseReply('Jolly good show, and mention the refunds in the log', model['reply-lexicon']);
    return classifyReply(model, reply, classifyStop(model, 'Shall I import the invoices?')).kind;
  };
  expect(kindOf(compileModel())).not.toBe('yes');
  expect(kindOf(modelWith('reply:\n  yes: ^jolly (good|fine) show\n'))).toBe('yes');
});

test('an unknown tag is named with its file', () => {
  expect(() => modelWith('reply:\n  offer: shall we\n')).toThrow(/new\.yaml: "offer" is not a tag of "reply"/);
});

test('the weights hold no word of a transcript', () => {
  const lines = ['endings', 'kinds'].flatMap((name) =>
    readFileSync(join(SOURCE_FOLDER, `weights/${name}.tsv`), 'utf8').split('\n'),
  );
  const words = lines.filter((line) => line.startsWith('word'));
  expect(words.length).toBeGreaterThan(1000);
  expect(words.filter((line) => !/^[a-z-]+(\t-?\d+){8}$/.test(line))).toEqual([]);
});
