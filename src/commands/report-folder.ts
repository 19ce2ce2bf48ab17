import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { sync as writeAtomically } from 'write-file-atomic';
import { PAGE_NAME, type ReportFile, SIGNATURE } from '../render/report/files';
import { codeOf, messageOf, UserError } from '../shared/errors';
import { readUserFile } from '../shared/files';

/** The files that only some reports have. One left from an earlier report would pass for part of this one. */
const OPTIONAL_FILES = ['verdicts.png'];
const SIGNED_BYTES = 200;
const IGNORE_RULE = `# The page holds conversation text.\n/${PAGE_NAME}\n`;
const OWN_IGNORE_FILE = `${IGNORE_RULE}/.gitignore\n`;

/** Writes all the files, or none if any would replace a file that is not ours or put conversation text into git. */
export function writeReportFolder(folder: string, files: ReportFile[]): void {
  try {
    const foreign = files.map(({ name }) => join(folder, name)).find((path) => existsSync(path) && !isOurs(path));
    if (foreign) {
      throw new UserError(
        `${foreign} was not written by stopscore, so nothing was changed. Choose another folder with --out.`,
      );
    }
    mkdirSync(folder, { recursive: true });
    if (files.some(({ isPrivate }) => isPrivate)) keepPageOutOfGit(folder);
    for (const { name, content, isPrivate } of files) {
      writeAtomically(join(folder, name), content, { mode: isPrivate ? 0o600 : 0o644, fsync: false });
    }
    if (!files.some(({ isPrivate }) => isPrivate)) removeIgnoreRule(folder);
    const stale = OPTIONAL_FILES.filter((name) => !files.some((file) => file.name === name));
    for (const path of stale.map((name) => join(folder, name))) if (existsSync(path) && isOurs(path)) rmSync(path);
  } catch (error) {
    if (!codeOf(error)) throw error;
    const cause = ['EEXIST', 'ENOTDIR'].includes(codeOf(error) ?? '') ? 'a file is in the way' : messageOf(error);
    throw new UserError(`Cannot write the report to ${folder}: ${cause}. Choose another folder with --out.`, {
      cause: error,
    });
  }
}

function isOurs(path: string): boolean {
  if (!statSync(path).isFile()) return false;
  const start = Buffer.alloc(SIGNED_BYTES);
  const file = openSync(path, 'r');
  readSync(file, start);
  closeSync(file);
  return start.includes(SIGNATURE);
}

function keepPageOutOfGit(folder: string): void {
  // No ignore rule applies to a file that git tracks already, such as a page of numbers that was committed.
  if (spawnSync('git', ['ls-files', '--error-unmatch', PAGE_NAME], { cwd: folder, stdio: 'ignore' }).status === 0) {
    const page = join(folder, PAGE_NAME);
    throw new UserError(
      `git tracks ${page}, so your next commit would hold conversation text. Pass --numbers-only, choose another folder with --out, or untrack the page with git rm --cached.`,
    );
  }
  const path = join(folder, '.gitignore');
  if (!existsSync(path)) appendFileSync(path, OWN_IGNORE_FILE);
  else if (!readUserFile(path, 'ignore file').split(/\r?\n/).includes(`/${PAGE_NAME}`))
    appendFileSync(path, `\n${IGNORE_RULE}`);
}

/** A page of numbers is meant to be shared, so the rule that an earlier report added goes. The user's own rules stay. */
function removeIgnoreRule(folder: string): void {
  const path = join(folder, '.gitignore');
  if (!existsSync(path)) return;
  const text = readFileSync(path, 'latin1');
  const rule = new RegExp(`(?:^|\\n)${IGNORE_RULE}`.replaceAll('\n', '\\r?\\n'));
  if (text.replaceAll('\r', '') === OWN_IGNORE_FILE) rmSync(path);
  else if (rule.test(text)) {
    writeAtomically(
      path,
      text.replace(rule, (found, at) => (at > 0 && at + found.length < text.length ? '\n' : '')),
      'latin1',
    );
  }
}
