import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { commandReference } from '../scripts/command-reference';
import { COMMANDS } from '../src/commands';
import { ROOT } from './support/cli';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const ENTRIES = Object.values(COMMANDS).flat();

test('the command reference is what --help prints (`npm run docs` rewrites it)', () => {
  expect(read('docs/commands.md')).toBe(commandReference());
});

test('the README lists every page', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test.each(PAGES)('the links of %s lead somewhere, and its commands and flags exist', async (page) => {
  const text = read(page);
  for (const [, target] of text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
    expect(existsSync(join(ROOT, dirname(page), target)), target).toBe(true);
  }
  for (const [line, name, rest] of text.matchAll(/(?:^ *(?:\$ )?|`)stopscore ([a-z]+)((?: [^`|#\n]*)?)(?=`|$|#)/gm)) {
    const spec = (await ENTRIES.find((each) => each.name === name)?.load())?.command;
    if (!spec && !line.startsWith('`')) continue;
    const known = [...(spec?.options ?? []).map(({ flags }) => flags), '--help'].join(' ').split(/[ ,]+/);
    const flags = rest.replace(/'.*?'|".*?"/g, '').match(/(?<= )--[a-z-]+/g) ?? [];
    expect([Boolean(spec), flags.filter((flag) => !known.includes(flag))], line).toEqual([true, []]);
  }
});
