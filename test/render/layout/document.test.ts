import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { renderDocument } from '../../../src/render/layout/document';
import { percentCell } from '../../../src/render/layout/table';

const table = {
  columns: [
    { title: 'Project', clip: 'end' },
    { group: 'Needless', title: 'stops' },
    { group: 'Needless', title: 'rate' },
  ],
  rows: [
    ['shop', 1200, percentCell(0.125)],
    ['店', 0, percentCell(null)],
  ],
  total: ['All', 1200, percentCell(0.125)],
};
const ofTexts = (...texts) => [
  { table: { columns: [{ title: 'Text', clip: 'end' }], rows: texts.map((text) => [text]) } },
];

test('one description gives a terminal table, Markdown and CSV', async () => {
  expect((await renderDocument([{ table }], 'table')).split('\n')).toEqual([
    '           Needless',
    'Project  stops   rate',
    '─────────────────────',
    'shop     1,200  12.5%',
    '店           0      –',
    '─────────────────────',
    'All      1,200  12.5%',
  ]);
  expect((await renderDocument([{ table }], 'markdown')).split('\n')).toEqual([
    '| Project | Needless stops | Needless rate |',
    '| --- | ---: | ---: |',
    '| shop | 1,200 | 12.5% |',
    '| 店 | 0 | – |',
    '| **All** | **1,200** | **12.5%** |',
  ]);
  expect(await renderDocument([{ heading: 'Left out' }, { table }], 'csv')).toBe(
    'Project,Needless stops,Needless rate\nshop,1200,0.125\n店,0,',
  );
});

test('a long cell gives way, so that the table fits 80 columns and keeps its figures', async () => {
  const text = await renderDocument([{ table: { ...table, rows: [['続'.repeat(90), 7, percentCell(1)]] } }]);
  expect(Math.max(...text.split('\n').map(stringWidth))).toBe(80);
  expect(text).toMatch(/続… +7 +100\.0%/);
});

test.each(['=SUM(A1)', '+1', '-2+3', '@cmd', '\t=1', '  =1', '\r=1', '\x1b[0m=1'])(
  'a CSV cell of %j stays text',
  async (text) => {
    expect(await renderDocument(ofTexts(text), 'csv')).toMatch(/^Text\n'/);
  },
);

test('CSV quotes commas, quotes and line breaks, and leaves a negative figure a number', async () => {
  expect(await renderDocument(ofTexts('a, "b"\nc', -3), 'csv')).toBe('Text\n"a, ""b""\nc"\n-3');
});

test('markup in a Markdown cell stays text', async () => {
  const lines = (await renderDocument(ofTexts('a|b\n<script>![x](y) *z* `w` \\|'), 'markdown')).split('\n');
  expect(lines.slice(2)).toEqual(['| a\\|b &lt;script&gt;!\\[x\\](y) \\*z\\* \\`w\\` \\\\\\| |']);
});

test.each(['table', 'markdown', 'csv'])('no escape sequence in any block reaches the %s format', async (format) => {
  const text = 'seen\x1b]0;title\x07\x1b[2J\x9b1m\u202e';
  const blocks = [
    { heading: text, detail: text },
    { text },
    { list: [text] },
    { fields: [[text, text]] },
    { title: text, quote: text, marks: [{ start: 0, end: 6 }] },
    { title: text, exchanges: [{ id: text, facts: text, message: text, reply: { kind: 'yes', text }, reason: text }] },
    { suggestions: [{ purpose: text, command: text }] },
    { table: { columns: [{ group: text, title: text }], rows: [[text]], total: [text] } },
  ];
  const output = await renderDocument(blocks, format);
  expect(output).toContain('seen');
  expect(output).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
});
