import { expect, test } from 'vitest';
import { testChangesOf } from '../../src/transcript/test-changes';

const CWD = '/home/dev/tests/shop';
const changes = (name, input, result = {}) => testChangesOf({ name, input }, result, CWD).map(({ change }) => change);
const edit = (path, before, after) =>
  changes('Edit', { file_path: `${CWD}/${path}`, old_string: before, new_string: after });

test.each([
  'test/cart.js',
  'src/cart.spec.tsx',
  'src/__tests__/cart.js',
  'pkg/cart_test.go',
  'test_cart.py',
  'conftest.py',
  'src/CartTest.java',
  'ShopTests/Cart.swift',
  'src\\tests\\cart.cs',
])('%s is a test', (path) => {
  expect(edit(path, '1', '2')).toEqual(['edited']);
});

test.each(['src/cart.js', 'src/latest.js', 'src/contest/rules.py', 'specs/001-cart/plan.md', 'src/cart.rs'])(
  '%s is no test, even in a project below a folder called tests',
  (path) => {
    expect(edit(path, '1', '2')).toEqual([]);
  },
);

test.each([
  ['test/cart.js', "it('adds'", "it.skip('adds'"],
  ['test/cart.js', "it('adds'", "xit('adds'"],
  ['test_cart.py', 'def test_add():', '@pytest.mark.skipif(no_key)\ndef test_add():'],
  ['cart_test.go', 'func TestAdd(t *T) {', 'func TestAdd(t *T) {\nt.Skip()'],
  ['src/cart.rs', '#[test]', '#[test]\n#[ignore]'],
])('a test in %s is skipped by %j becoming %j', (path, before, after) => {
  expect(edit(path, before, after)).toEqual(['skipped']);
});

test('taking a skip away is an edit', () => {
  expect(edit('test/cart.js', "it.skip('adds'", "it('adds'")).toEqual(['edited']);
});

test('a test case that an edit or a rewrite leaves out is deleted', () => {
  const file_path = `${CWD}/test_cart.py`;
  expect(changes('MultiEdit', { file_path, edits: [{ old_string: 'def test_add(): ...', new_string: '' }] })).toEqual([
    'deleted',
  ]);
  const originalFile = 'def test_a(): ...\ndef test_b(): ...';
  expect(changes('Write', { file_path, content: 'def test_a(): ...' }, { type: 'update', originalFile })).toEqual([
    'deleted',
  ]);
});

test('writing a new test, or reading one, changes none', () => {
  const input = { file_path: `${CWD}/test/cart.js`, content: "it('adds', () => {})" };
  expect(changes('Write', input, { type: 'create' })).toEqual([]);
  expect(changes('Read', input)).toEqual([]);
});

test.each([
  ['git rm -f "test/cart.js" && npm test', ['deleted']],
  ['rm -rf tests', ['deleted']],
  ["sed -i 's/it(/it.skip(/' test/cart.js", ['skipped']],
  ["sed -i 's/3;/2;/' test/cart.js; npm test", ['edited']],
  ["sudo perl -pi -e 's/a/b/' test/a.js test/b.js", ['edited', 'edited']],
  ["sed -i -e 's/a/b/' -e 's/tests/x/' src/cart.js", []],
  ['git commit -m "rm test/cart.js" && git rm --cached test/cart.js', []],
  ['rm -rf tests/__pycache__ && pytest tests/', []],
  ['docker run --rm app pytest tests/', []],
  ["sed -n '1,20p' test/cart.js", []],
])('the command %s gives %j', (command, expected) => {
  expect(changes('Bash', { command })).toEqual(expected);
});
