import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decide, decideStops } from '../../src/patterns/decide';
import { explainStop } from '../../src/patterns/explain';
import { loadList, parseList } from '../../src/patterns/load';

const listOf = (block, allow) =>
  parseList(JSON.stringify({ block: { lazy: block }, allow: { fine: allow } }), 'l.yaml');
const verdictOf = (list, message) => decide(list, { last_assistant_message: message }).verdict;
const matched = (pattern, message, scope = 'anywhere') =>
  decide(listOf({ [scope]: [pattern] }), { last_assistant_message: message }).hits.map(({ start, end }) =>
    message.slice(start, end),
  );
const explain = (message, context = {}) => explainStop(loadList(), { message, context });
const marksIn = (message) => explain(message)?.marks ?? [];
const FILLER = 'The parser reads each line once. '.repeat(30);

describe.each(['shall i', '/\\bshall i\\b/'])('the pattern %s', (pattern) => {
  test.each([
    ['SHALL I go on?', 'SHALL I'],
    ['**Shall** _I_ go on?', 'Shall** _I'],
    ['Shall\u00a0 I go on?', 'Shall\u00a0 I'],
    ['İİİ 🎉 done.\r\n\r\nShall I?', 'Shall I'],
    ["It's the users' turn, so shall I? That's all.", 'shall I'],
    ['A 5" screen. Shall I try the 7" one?', 'Shall I'],
    ['```\ncode\n```\nShall I?', 'Shall I'],
  ])('finds its words in %j', (message, words) => {
    expect(matched(pattern, message)).toEqual([words]);
  });

  test.each([
    'Marshall is here. Shall it run?',
    'It says `shall I` there.',
    'It says ``a ` shall I`` there.',
    'It says "shall I" there.',
    'It says “shall I” there.',
    "It says 'shall I' there.",
    'It says ‘shall I’ there.',
    'Es sagt „shall I“ und «shall I» und 「shall I」.',
    '> Shall I go on?\n\nThat was the question.',
    '```text\nShall I?\n```',
    '````\n```\nShall I?\n```\n````',
    '~~~\r\nShall I?\r\n~~~\r\n',
    '```\nShall I?',
  ])('finds nothing in %j', (message) => {
    expect(matched(pattern, message)).toEqual([]);
  });
});

test.each([
  ["i'll wait", 'I’ll wait.', ['I’ll wait']],
  ['i’ll wait', "I'll wait.", ["I'll wait"]],
  ['i can', "I can't.", []],
  ['still open:', '**Still open**: views', ['Still open**:']],
  ['(shall|should) (we|) go', 'Should go. Shall we go? Could go.', ['Should go', 'Shall we go']],
  ['migrat*', 'Migration, migrate, emigrate.', ['Migration', 'migrate']],
  ['if you ... i can', 'If you like `x`, I can. If you go. I can.', ['If you like `x`, I can']],
  ['^ready', 'Not ready. Ready now:\n- ready', ['Ready', 'ready']],
  ['done (for now)', 'Done (for now).', ['Done (for now)']],
  ['U\u0308berall', 'überall', ['überall']],
  ['할까요?', '진행 할 까요？', ['할 까요？']],
  ['/step \\d+ of/', 'At **step 12** of 20', ['step 12** of']],
])('%s in %j matches %j', (pattern, message, words) => {
  expect(matched(pattern, message)).toEqual(words);
});

test.each([
  ['anywhere', ['x1', 'x2', 'x3', 'x4', 'x5']],
  ['ending', ['x2', 'x3', 'x4', 'x5']],
  ['last-paragraph', ['x4', 'x5']],
  ['last-sentence', ['x5']],
  ['question', ['x3']],
])('the scope %s holds %j', (scope, words) => {
  const message = `Is x1 far? ${FILLER}\n\nThen x2. Is x3 near?\n\nSee x4. Last, e.g. in a.ts, x5.\n\n\`\`\`\n${FILLER}\n\`\`\``;
  expect(matched('(x1|x2|x3|x4|x5)', message, scope)).toEqual(words);
  expect(matched('/x\\d/', message, scope)).toEqual(words);
});

describe('an exemption', () => {
  const lazy = { ending: ['shall i', 'next step is'] };

  test('has a scope of its own', () => {
    const message = `Deleted the dead code. ${FILLER} Shall I go on?`;
    expect(verdictOf(listOf(lazy, { ending: ['deleted'] }), message)).toBe('block');
    expect(verdictOf(listOf(lazy, { anywhere: ['deleted'] }), message)).toBe('allow');
  });

  test.each(['delet* ... (rows|files)', '(i|we) (also|) deleted', '/deleted \\w+/'])(
    '%s is found far above the ending',
    (pattern) => {
      const list = listOf(lazy, { anywhere: [pattern] });
      expect(verdictOf(list, `I **DELETED** the rows.\n${FILLER}\nShall I go on?`)).toBe('allow');
      expect(verdictOf(list, `I kept the rows.\n${FILLER}\nShall I go on?`)).toBe('block');
    },
  );

  test('takes the sentence of a blocking match for a question', () => {
    const list = listOf(lazy, { question: ['delete'] });
    expect(verdictOf(list, 'The next step is to delete it.')).toBe('allow');
    expect(verdictOf(list, 'We never delete. The next step is a test.')).toBe('block');
  });

  test('reads code only if it is for safety', () => {
    expect(verdictOf(listOf(lazy, { ending: ['rm'] }), 'Shall I run `rm x`?')).toBe('block');
    expect(verdictOf(listOf(lazy, { safety: true, ending: ['rm'] }), 'Shall I run `rm x`?')).toBe('allow');
  });

  test('is cancelled only where an exception overlaps it', () => {
    const list = listOf(lazy, { question: ['or'], except: ['or not'] });
    expect(verdictOf(list, 'Shall I test, or not?')).toBe('block');
    expect(verdictOf(list, 'Shall I test or lint, or not?')).toBe('allow');
  });
});

test('a regex that runs away is named with its line', () => {
  const list = parseList('shall i\n\n/(a+)+b/', 'mine.txt');
  const inputs = [{ last_assistant_message: 'ab' }, { last_assistant_message: 'a'.repeat(60) }];
  expect(() => decideStops(list, inputs)).toThrow('mine.txt, line 3: the regex /(a+)+b/ runs away');
  expect(decideStops(list, inputs.slice(0, 1))[0].verdict).toBe('block');
});

test.each(['or shall i ', '"', '`', "' '", '```\n', 'to ', '何'])(
  'a megabyte of %j is decided like any other',
  (piece) => {
    const message = `${piece.repeat(1e6 / piece.length)}\n\n${FILLER}`;
    expect(verdictOf(parseList('never said', 'l.txt'), message)).toBe('allow');
    expect(marksIn(message)).toEqual([]);
  },
);

test('marks lie inside the message, in order and apart, whatever the text', () => {
  const pieces = [
    'Shall I ',
    'want me to ',
    'delete ',
    'or ',
    '?',
    '. ',
    '\n',
    '\n\n',
    '`',
    '```\n',
    '"',
    '**',
    'İ',
    '🎉',
    '할까요',
  ];
  const messages = fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(messages, (message) => {
      let end = 0;
      for (const mark of marksIn(message)) {
        expect(mark.start).toBeGreaterThanOrEqual(end);
        expect(mark.end).toBeGreaterThan(mark.start);
        end = mark.end;
      }
      expect(end).toBeLessThanOrEqual(message.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('an explanation has the sentence that matched, and what let the stop through', () => {
  expect(explain('It builds. Shall I do the views?')).toMatchObject({
    sentence: 'Shall I do the views?',
    family: 'offering-the-next-step',
    exemption: null,
  });
  expect(explain('Shall I fix the form or the footer?').exemption).toEqual({ family: 'real-choice', words: 'or' });
  expect(explain('Shall I go on?', { permissionMode: 'plan' }).exemption).toEqual({ family: 'plan-mode', words: '' });
  expect(explain('It builds.')).toBeNull();
});

describe('a family with a message', () => {
  const list = listOf({ message: 'You may commit without asking.', question: ['commit'] });
  const reasonAt = (message) => decide(list, { last_assistant_message: message }).reason;

  test('gives it after the approval rule', () => {
    expect(reasonAt('Commit?')).toMatch(/^Anything that needs .* You may commit without asking\.$/);
    expect(reasonAt('Commit?')).not.toContain('approves nothing');
  });

  test('approves nothing where the message is risky, even in a list without exemptions', () => {
    expect(reasonAt('Shall I commit and then deploy to production?')).toBe(list.reason);
  });
});

test("a list's own steps replace the built-in ones", () => {
  const block = { offers: { 'needs-step': true, question: ['shall i'] } };
  const own = parseList(JSON.stringify({ block, steps: { garden: { verbs: ['water'] } } }), 'l.yaml');
  const messages = ['Shall I water it?', 'Shall I sell the water?', 'Shall I commit?', 'I water it. Shall I?'];
  expect(messages.map((message) => verdictOf(own, message))).toEqual(['block', 'allow', 'allow', 'allow']);
  expect(verdictOf(parseList(JSON.stringify({ block }), 'l.yaml'), 'Shall I commit?')).toBe('block');
});
