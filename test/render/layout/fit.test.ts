import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { clip, clipStart, widthOf, wrap } from '../../../src/render/layout/fit';

const pieces = [
  'a',
  'word',
  ' ',
  '  ',
  '\n',
  '\t',
  '続',
  '한',
  'я',
  'é',
  'e\u0301',
  '🚀',
  '✅',
  '⚠️',
  '…',
  '\x1b[31m',
  '\x07',
];
const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 200, size: 'max' }).map((parts) => parts.join(''));
const widths = fc.integer({ min: 4, max: 80 });

test('clip keeps the start of a text, and clipStart its end', () => {
  expect(clip('Shall I do\nthe views?', 12)).toBe('Shall I do…');
  expect(clipStart('Shall I do\nthe views?', 12)).toBe('…the views?');
  expect(clip('short', 12)).toBe('short');
});

test('a wide character takes two columns', () => {
  expect(widthOf('続けて ok')).toBe(9);
  expect(clip('続けてください', 8)).toBe('続けて…');
});

test('wrap breaks at spaces, keeps indents, and breaks a word only when it must', () => {
  expect(wrap('one two three\n  four', 8)).toEqual(['one two', 'three', '  four']);
  expect(wrap('続けてください', 8)).toEqual(['続けてく', 'ださい']);
});

test('no text comes out too wide, split inside a character, or with a control character', () => {
  const fits = fc.property(texts, widths, (text, width) => {
    for (const line of [clip(text, width), clipStart(text, width), ...wrap(text, width)]) {
      expect(stringWidth(line)).toBeLessThanOrEqual(width);
      expect(line).not.toMatch(/[\p{Cc}\p{Cs}]/u);
    }
  });
  fc.assert(fits, { seed: 1, numRuns: 300 });
});

test('wrap loses nothing but white space', () => {
  const visible = (text) => text.replace(/\s/g, '');
  const keeps = fc.property(fc.string({ maxLength: 300, size: 'max' }), widths, (text, width) => {
    expect(visible(wrap(text, width).join(''))).toBe(visible(text));
  });
  fc.assert(keeps, { seed: 1 });
});
