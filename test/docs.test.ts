import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../src/cli/program';
import { createUser, ROOT } from './support/cli';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const nameOf = ({ usage }) => usage.split(' ')[0];

test('the command reference is what --help prints (`npm run docs` rewrites it)', async () => {
  const user = createUser();
  const printed = [];
  for (const command of [[], ...COMMANDS.map((spec) => [nameOf(spec)])]) {
    printed.push((await user.run([...command, '--help'])).stdout);
  }
  expect(Array.from(read('docs/commands.md').matchAll(/```text\n(.*?)```/gs), ([, help]) => help)).toEqual(printed);
});

test('the README lists every page', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test.each(PAGES)('the links of %s lead somewhere, and its commands and flags exist', (page) => {
  const text = read(page);
  for (const [, target] of text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
    expect(existsSync(join(ROOT, dirname(page), target)), target).toBe(true);
  }
  for (const [line, name, rest] of text.matchAll(/(?:^ *(?:\$ )?|`)stopscore ([a-z]+)((?: [^`|#\n]*)?)(?=`|$|#)/gm)) {
    const spec = COMMANDS.find((each) => nameOf(each) === name);
    if (!spec && !line.startsWith('`')) continue;
    const known = [...(spec?.options ?? []).map(({ flags }) => flags), '--help'].join(' ').split(/[ ,]+/);
    const flags = rest.replace(/'.*?'|".*?"/g, '').match(/(?<= )--[a-z-]+/g) ?? [];
    expect([Boolean(spec), flags.filter((flag) => !known.includes(flag))], line).toEqual([true, []]);
  }
});
