import fc from 'fast-check';
import { expect, test } from 'vitest';
import { effectsOf } from '../../src/workspace/shell/effects';

const read = (command, fields = {}) => effectsOf({ command, cwd: '/shop', output: '', unfinished: false, ...fields });
const writes = (command) => read(command).flatMap(({ type, paths }) => (type === 'write' ? (paths ?? 'anything') : []));

test.each([
  'ls -la && cat a.js | grep -i "a > b" | sort -u # rm a.js',
  'CI=1 timeout 60 npm test 2>&1 | tail -20',
  'node --test',
  'python3 -m pytest -q',
  'go test -race ./... && go build -o bin/shop',
  'bash scripts/ci/verify.sh',
  'npx prettier --check .',
  "sed -n '1,5p' a.js; find . -name a -o -name b",
  'git commit -m "$(cat <<\'EOF\'\nrm "a.js" > b\nEOF\n)"',
  'for each in a b; do echo "$(basename $each)"; done',
])('%s changes no source', (command) => {
  expect(writes(command)).toEqual([]);
});

test.each([
  ["cat > 'a b.js' <<EOF\nrm c.js\nEOF", ['/shop/a b.js']],
  ["cd src && sed -i '' 's/a/b/' a.js ../b.js", ['/shop/src/a.js', '/shop/b.js']],
  ['echo a | tee -a a.md >> b.md', ['/shop/a.md', '/shop/b.md']],
  ['cd "$THERE" && rm a.js', ['anything']],
  ['(cd /tmp && ls); (cd src; rm a.js); rm b.js', ['/shop/src/a.js', '/shop/b.js']],
  ['npm run lint:fix', ['anything']],
  ['npx jest -u', ['anything']],
  ['python3 -c "rewrite_tests()"', ['anything']],
  ['find . -name "*.js" | xargs rm', ['anything']],
  ['git apply fix.patch', ['anything']],
])('%s may change %j', (command, expected) => {
  expect(writes(command)).toEqual(expected);
});

test('nothing is taken as removed by a line that failed', () => {
  expect(read('false && rm a.js', { unfinished: true }).map(({ type }) => type)).toEqual(['write']);
  expect(read('git restore a.js; false', { unfinished: true })).toMatchObject([
    { type: 'write', paths: ['/shop/a.js'] },
  ]);
});

test('a short status gives renames and quoted names, even without its first space', () => {
  const [{ files }] = read('git status -s', { output: 'M a.js\nR  b.js -> c.js\n?? "gr\\303\\266\\303\\237e 1.md"' });
  expect(files.map(({ state, path }) => `${state}|${path}`)).toEqual([
    ' M|a.js',
    'D |b.js',
    'R |c.js',
    '??|größe 1.md',
  ]);
});

test('any text can be read as a command', () => {
  const piece = fc.constantFrom(
    ...'git -C cd rm mv sed -i stash checkout -- " \' \\ $( ) << > | && \n ~ * a'.split(' '),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => read(pieces.join(' ')).every(({ type }) => typeof type === 'string')),
    { seed: 6, numRuns: 2000 },
  );
});
