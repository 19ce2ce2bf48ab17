import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseLines, ROOT } from '../support/cli';

/** Reference material that is not part of this repository: recordings of the client, real transcripts and labels. */
export const shared = (...parts) => join(ROOT, '../shared', ...parts);

export const readSharedLines = (...parts) => parseLines(readFileSync(shared(...parts), 'utf8'));

/** The folder of real transcripts. */
export function corpus() {
  const folder = cached('corpus', (into) => execFileSync('tar', ['-xJf', shared('corpus.tar.xz'), '-C', into]));
  return join(folder, 'corpus');
}

/** The folder that holds the real `claude`, for the PATH of `client-mock/run`. */
export function clientBin() {
  const install = (into) => {
    // Its install script puts the binary in place, and npm 12 runs none unasked.
    writeFileSync(join(into, 'package.json'), JSON.stringify({ allowScripts: { '@anthropic-ai/claude-code': true } }));
    execFileSync('npm', ['install', '--prefix', into, '@anthropic-ai/claude-code@2.1.358']);
  };
  return join(cached('client-2.1.358', install), 'node_modules/.bin');
}

/** Test files run side by side, so each fills a folder of its own and the first to finish gives it the name. */
function cached(name, fill) {
  const root = join(tmpdir(), 'stopscore-material');
  const folder = join(root, name);
  if (existsSync(folder)) return folder;
  mkdirSync(root, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  try {
    fill(draft);
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
