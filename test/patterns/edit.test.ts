import { expect, test } from 'vitest';
import { applyEdits } from '../../src/patterns/edit';
import { builtInText, parseList } from '../../src/patterns/load';

const ADD = { action: 'add', patterns: [{ text: 'up next:', scope: 'last-paragraph' }] };
const EXEMPT = { action: 'exempt', patterns: [{ text: '^which', scope: 'question' }] };
const textsOf = ({ patterns }) => patterns.filter(({ family }) => !family.safety).map(({ text }) => text);

function edit(text, name = 'l.yaml') {
  const list = parseList(text, name);
  const patterns = list.block.patterns.filter((pattern) => pattern.text === 'all done');
  return applyEdits(list, [ADD, { action: 'drop', patterns }, EXEMPT]);
}

test('a YAML list keeps its comments and its indentation', () => {
  const lines = [
    '# mine',
    'block:',
    '    lazy: # why',
    '        ending:',
    '        - all done # hmm',
    '        - shall i',
  ];
  expect(edit(`${lines.join('\n')}\n\n# the end\n`)).toMatchInlineSnapshot(`
    "# mine
    block:
        lazy: # why
            ending:
            # dropped by tune: - all done # hmm
            - shall i

        tuned:
          last-paragraph:
            - 'up next:'

    allow:
      tuned-2:
        question:
          - ^which

    # the end
    "
  `);
});

test.each([
  ['l.yaml', 'block:\n  lazy:\n    ending: [all done, shall i] # note\nallow: # none yet\nmessage: Go on.'],
  ['l.yaml', 'allow: {}\nblock:\n  a:\n    ending:\n      - "all done"\n  tuned:\n    ending: [shall i]\n'],
  ['l.yaml', '{"block": {"lazy": {"ending": ["shall i", "all done"]}}}'],
  ['l.yaml', '---\r\nBLOCK:\r\n  lazy:\r\n    ending:\r\n      - all\r\n        done\r\n      - shall i\r\n...\r\n'],
  ['l.yaml', 'block:\n  lazy:\n    ending: [shall i, all done]\n    enabled:\n      true\nmessage: |\n  Go on.\n'],
  ['l.txt', '# mine\r\nall done\r\nshall i'],
])('%s takes changes in the layout %j', (name, text) => {
  const edited = edit(text, name);
  const { block, allow } = parseList(edited, name);
  expect([textsOf(block), textsOf(allow)]).toEqual([['shall i', 'up next:'], ['^which']]);
  for (const comment of text.match(/#.*/g) ?? []) expect(edited).toContain(comment);
  expect(edited.split('\r\n').length > 1).toBe(text.includes('\r\n'));
});

test('the built-in list loses no line', () => {
  const edited = edit(builtInText()).split('\n');
  const added = /^( {2}(tuned|tuned-2):| {6}- ('up next:'|\^which)$)/;
  expect(
    builtInText()
      .split('\n')
      .filter((line) => !edited.includes(line)),
  ).toEqual([]);
  expect(edited.filter((line) => added.test(line))).toHaveLength(4);
});

test.each([
  ['l.txt', 'shall i'],
  ['l.yaml', 'block:\n  a:\n    ending: [shall i]'],
  ['l.yaml', 'include:\nblock:\n  a:\n    ending: [shall i]'],
  ['l.yaml', 'Include: [safety] # mine\nblock:\n  a:\n    ending: [shall i]'],
  ['l.yaml', 'include:\n- safety # mine\nblock:\n  a:\n    ending: [shall i]'],
  ['l.yaml', '{"block": {"a": {"ending": ["shall i"]}}}'],
])('%s includes built-in families, and drops one again, in the layout %j', (name, text) => {
  const included = ({ families }) =>
    families.filter((each) => each.included && each.effect === 'block').map((each) => each.name);
  const edits = ['may-commit', 'asking-for-a-nod'].map((family) => ({ action: 'add', family, patterns: [] }));
  const list = parseList(applyEdits(parseList(text, name), edits), name);
  expect(included(list).sort()).toEqual(['asking-for-a-nod', 'may-commit']);

  const { line } = list.block.patterns.find(({ family }) => family.name === 'may-commit');
  const drop = { action: 'drop', patterns: [{ text: 'may-commit', line }] };
  expect(included(parseList(applyEdits(list, [drop]), name))).toEqual(['asking-for-a-nod']);
});

test('a family that the list has is switched on in place', () => {
  const edited = applyEdits(parseList(builtInText(), 'l.yaml'), [
    { action: 'add', family: 'may-commit', patterns: [] },
  ]);
  expect(edited).toBe(builtInText().replace('may-commit:\n    enabled: false', 'may-commit:\n    enabled: true'));
});
