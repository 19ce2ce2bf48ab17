import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli';

const SOURCE = join(ROOT, 'src');
const page = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8');
const folders = Array.from(page.matchAll(/^\| `([a-z]+)` \|/gm), ([, name]) => name);
const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.includes('/') && file.endsWith('.ts'));
const folderOf = (file) => file.split('/')[0];
const read = (file) => readFileSync(join(SOURCE, file), 'utf8');

test('the architecture page lists the folders of the source', () => {
  expect(folders.toSorted()).toEqual([...new Set(files.map(folderOf))].sort());
});

test('a folder imports only from those above it on that page', () => {
  const upward = files.flatMap((file) =>
    Array.from(read(file).matchAll(/(?:from |import\()'(\.[^']*)'/g), ([, path]) => join(SOURCE, dirname(file), path))
      .map((path) => relative(SOURCE, path))
      .filter((target) => folders.indexOf(folderOf(target)) > folders.indexOf(folderOf(file)))
      .map((target) => `${file} imports ${target}`),
  );
  expect(upward).toEqual([]);
});

test.each([
  ['SQL', /\bstore\.(?:prepare|exec|pragma)\b/, ['store']],
  ['printing', /\bconsole\.|\bprocess\.std(?:out|err)\.write/, ['cli', 'commands', 'patterns']],
])('%s stays in its folders', (_, pattern, allowed) => {
  expect(files.filter((file) => !allowed.includes(folderOf(file)) && pattern.test(read(file)))).toEqual([]);
});
