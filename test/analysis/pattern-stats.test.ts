import { expect, test } from 'vitest';
import { withPattern } from '../../src/analysis/find-stops';
import { patternStats } from '../../src/analysis/pattern-stats';
import { decideStops, inputOf } from '../../src/patterns/decide';
import { parseList } from '../../src/patterns/load';
import { renderDocument } from '../../src/render/layout/document';
import { renderPatternStats } from '../../src/render/pattern-stats';

const list = parseList('shall i\nnext up\nnever said\n[allow question]\nlater\ntomorrow', 'mine.txt');
const stops = [
  ['Shall I? Shall I?', 'yes'],
  ['Next up: tests. Shall I?', 'keep-going'],
  ['Shall I?', 'no'],
  ['Shall I?', null],
  ['Shall I do it later?', 'yes'],
  ['Shall I do it later tomorrow?', 'yes'],
  ['Shall I do it later?', 'other'],
  ['See you later?', 'yes'],
].map(([message, kind]) => ({ message, reply: kind && { kind }, context: { backgroundTasks: [] } }));
const stats = patternStats(list, stops, decideStops(list, stops.map(inputOf)));

test('a pattern is credited once a stop, and with a sole catch only where no other matched', () => {
  expect(stats.block).toMatchObject([
    { pattern: 'shall i', line: 1, hits: 7, caught: 2, wrong: 1, precision: 2 / 3, soleCatches: 1 },
    { pattern: 'next up', hits: 1, caught: 1, wrong: 0, precision: 1, soleCatches: 0 },
    { pattern: 'never said', hits: 0, precision: null },
  ]);
});

test('an exemption is charged with the catches that it hid, where a pattern would have blocked', () => {
  expect(stats.allow.slice(0, 2)).toMatchObject([
    { pattern: 'later', hits: 3, hiddenCatches: 2, soleHiddenCatches: 1, spared: 1 },
    { pattern: 'tomorrow', hits: 1, hiddenCatches: 1, soleHiddenCatches: 0, spared: 0 },
  ]);
});

test('the tables show every pattern of a short list, and the exemptions that did something', async () => {
  const text = await renderDocument(renderPatternStats(stats), 'markdown');
  expect(text).toContain('| shall i | 7 | 2 | 1 | 67% | 1 |');
  expect(text).toContain('never said');
  expect(text).not.toContain('deleting');
});

test('the stops behind a row are found by its pattern, a part of that, or its family', () => {
  const run = { id: 1, hook: list.name, list: list.text };
  expect(['Shall I', 'tomor', 'exemptions'].map((name) => withPattern(run, stops, name).length)).toEqual([7, 1, 3]);
  expect(() => withPattern(run, stops, 'unheard of')).toThrow('has no family or pattern');
  expect(() => withPattern({ ...run, list: null }, stops, 'x')).toThrow('no pattern list');
});
