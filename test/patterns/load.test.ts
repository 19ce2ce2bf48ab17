import { expect, test } from 'vitest';
import { decide } from '../../src/patterns/decide';
import { loadList, parseList } from '../../src/patterns/load';
import { createUser } from '../support/cli';

const verdictOf = (list, message) => decide(list, { last_assistant_message: message }).verdict;
const withPhrase = (phrase) => `block:\n  lazy:\n    ending:\n      - shall i\n      - ${phrase}\n`;

test.each([
  [withPhrase('still open:'), 'line 5: a phrase must be text. Put it in quotes'],
  [withPhrase('/(open/'), 'line 5: /(open/ is not a valid regex (unterminated group)'],
  [withPhrase('/a*/'), 'line 5: the regex /a*/ matches empty text'],
  [withPhrase('shall|should'), 'line 5: "shall|should" looks like a regex'],
  [withPhrase('fix(es|ed)'), 'line 5: "fix(es|ed)" has a choice inside a word'],
  [withPhrase('(maybe|)'), 'line 5: "(maybe|)" has no word that must match'],
  [withPhrase('go*'), 'line 5: "go*" needs at least 3 letters'],
  [withPhrase('a ... b ... c ... d ... e'), 'line 5: "a ... b ... c ... d ... e" has more than 3 gaps'],
  [withPhrase('"/\\d+/"'), 'line 5: a backslash inside double quotes'],
  [withPhrase('ok\n  lazy:'), 'line 6: this key appears twice'],
  [withPhrase('ok\n    enabled: maybe'), 'line 6: expected one of true,'],
  [withPhrase('ok\n    endings: [x]'), 'line 6: expected one of enabled, last-sentence,'],
  [withPhrase('ok\n    safety: true'), 'but found "safety"'],
  [withPhrase('ok\n    question: x'), 'line 6: expected phrases'],
  [withPhrase('ok\nalow:'), 'line 6: expected one of message, block, allow, steps, include, but found "alow"'],
  ['block:\n\tlazy:', 'line 2: this line is indented with a tab'],
  ['block:\n  lazy:\n    - shall i', 'line 2: expected a scope'],
  ['block:\n  lazy:\n    ending: [shall i\n', 'this is not valid YAML'],
  ['- shall i', 'line 1: expected the keys message, block and allow'],
  [withPhrase('ok\ninclude:\n  - safety\n  - offers'), 'line 8: the built-in list has no family "offers"'],
  [withPhrase('ok\nallow:\n  a:\n    ending: [x]\n    unless-step: [comit]'), 'line 8: a names the step "comit"'],
  ['# nothing yet', 'has no pattern that blocks'],
])('a bad list is refused with its line and the cause: %j', (text, cause) => {
  expect(() => parseList(text, 'mine.yaml')).toThrow(cause);
});

test('a plain list names the line of a bad pattern or heading', () => {
  expect(() => parseList('# mine\r\n\r\n/(/', 'mine.txt')).toThrow('mine.txt, line 3:');
  expect(() => parseList('shall i\0', 'mine.txt')).toThrow('line 1: this pattern has an invisible');
  expect(() => parseList('shall i\n[allow endings]\nfine', 'mine.txt')).toThrow('line 2: "endings" is no scope');
});

test('words that YAML would take for numbers or switches stay phrases', () => {
  const list = parseList('Block:\n  lazy:\n    Enabled: Yes\n    ending: [no, 1.0]', 'l.yml');
  expect(['No.', 'At 1.0', 'At 1'].map((message) => verdictOf(list, message))).toEqual(['block', 'block', 'allow']);
});

test('a plain list blocks anywhere, takes headings, and keeps the built-in safety exemptions', () => {
  const list = parseList('shall i\n[block last-sentence]\nready\n[allow question]\nlater', 'l.txt');
  expect(verdictOf(list, `Shall I? ${'It works. '.repeat(200)}`)).toBe('block');
  expect(verdictOf(list, 'Ready. It works.')).toBe('allow');
  expect(verdictOf(list, 'Shall I do it later?')).toBe('allow');
  expect(verdictOf(list, 'Shall I delete the table?')).toBe('allow');
});

test.each([
  ['l.TXT', '\ufeff# mine\r\n\r\n  SHALL I \r\n'],
  ['l.txt', '"shall i"\r"want me to"\r'],
  ['l.yaml', withPhrase('').replaceAll('\n', '\r').replaceAll(' ', '\u00a0')],
  ['l.txt', '- shall i\n- want me to\n'],
  ['l.yaml', `\ufeff${withPhrase('').replaceAll('\n', '\r\n')}`],
])('%s saved as %j reads like a clean list', (name, text) => {
  expect(verdictOf(loadList(createUser().write(name, text)), 'Shall I go on?')).toBe('block');
});

test("the user's message follows the approval rule", () => {
  const { reason } = parseList(`message: Finish it.\n${withPhrase('ok')}`, 'l.yaml');
  expect(reason).toMatch(/^Anything that needs the user's approval must still wait.* Finish it\.$/);
});

test.each([
  'shall i  # offers',
  'shall i # offers',
  'shall i // offers',
  '// mine\nshall i',
  'shall i\t#offers',
  '1. shall i',
  '12) shall i',
  '"shall i",',
  "  'shall i',  # quoted",
  '`shall i`',
  'shall i,,',
  '"want me to", "shall i"',
  '["want me to", "shall i"]',
  '/shall i/  # a regex',
  '[block ending]  # offers\nshall i',
])('the plain line %j is read as it is meant', (line) => {
  expect(verdictOf(parseList(line, 'l.txt'), 'Shall I go on?')).toBe('block');
});

test.each(['shall i, want me to', 'shall i; want me to', 'shall i\twant me to', '"shall i" for offers'])(
  'the plain line %j is ambiguous, and is named',
  (line) => expect(() => parseList(`ok\n${line}`, 'l.txt')).toThrow(/l.txt, line 2: .* one phrase or several/),
);

test.each([
  ['if you want, i can', 'If you want, I can.', 'If you want.'],
  ['"well, well"', 'Well, well.', 'Well.'],
  ['see issue #12', 'See issue #12.', 'See issue 3.'],
  ["'i'll wait'", "I'll wait.", 'Wait.'],
])('the plain line %j stays one phrase', (line, matching, other) => {
  const list = parseList(line, 'l.txt');
  expect([verdictOf(list, matching), verdictOf(list, other)]).toEqual(['block', 'allow']);
});

test("an included family comes with the built-in exemptions, which leave the list's own patterns alone", () => {
  const list = parseList(`${withPhrase('ok')}include: [asking-to-continue]`, 'l.yaml');
  expect(verdictOf(list, 'Mind if I fix the form?')).toBe('block');
  expect(verdictOf(list, 'Mind if I fix the form and deploy?')).toBe('allow');
  expect(verdictOf(list, 'Can I fix the form or the footer?')).toBe('allow');
  expect(verdictOf(list, 'Shall I fix the form or the footer?')).toBe('block');
});

test('a YAML list has the safety families only if it includes them', () => {
  const verdicts = ['', 'include: [safety]'].map((more) =>
    verdictOf(parseList(withPhrase('ok') + more, 'l.yaml'), 'Shall I delete the table?'),
  );
  expect(verdicts).toEqual(['block', 'allow']);
});
