import { expect, test } from 'vitest';
import { applyChange } from '../../src/transcript/changes/apply-change';

const replace = (before, from, to) => applyChange(before, { replacements: [{ from, to, everywhere: false }] });

test('deleted text takes its line end with it', () => {
  expect(replace('a\nb\nc\n', 'b', '')).toBe('a\nc\n');
});

test('an empty old string creates a file, but does not fit one that has text', () => {
  expect([replace(undefined, '', 'a'), replace('b', '', 'a')]).toEqual(['a', undefined]);
});

test('new lines get the line ends of the file', () => {
  expect(replace('a\r\nb\r\n', 'a\nb', 'a\nx\nb')).toBe('a\r\nx\r\nb\r\n');
});

test.each([
  [{ mode: 'replace', id: 'b' }, ['1', 'new']],
  [{ mode: 'insert', id: 'cell-0' }, ['1', 'new', '2']],
  [{ mode: 'insert' }, ['new', '1', '2']],
  [{ mode: 'delete', id: 'a' }, ['2']],
])('a notebook follows %j', (cell, sources) => {
  const cells = [
    { id: 'a', source: '1' },
    { id: 'b', source: '2' },
  ];
  const after = applyChange(JSON.stringify({ cells }), { cell: { ...cell, source: 'new' } });
  expect(JSON.parse(after).cells.map(({ source }) => source)).toEqual(sources);
});
