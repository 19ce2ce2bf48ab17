import { homedir } from 'node:os';
import { basename, resolve } from 'node:path';
import { filesNamedBy } from '../hooks/shell-line';
import type { CommandHook } from '../hooks/types';
import { scriptText } from '../sandbox/script-text';
import { statOf } from '../shared/files';
import { quoteForShell } from '../shared/shell';
import { NOT_THERE } from './excuses';
import { fault, outputOf } from './findings';
import type { Attempt, Finding } from './types';

const CANNOT_RUN = /permission denied|EACCES/i;

/**
 * What is wrong with the scripts that a command names. A command line can only be guessed at, so a script counts as
 * missing or not executable only where the hook's own failure names it. Relative paths start at one of `projects`.
 */
export function scriptFindings(hook: CommandHook, projects: string[], attempts: Attempt[]): Finding[] {
  const scripts = filesNamedBy(hook).filter(({ role }) => role === 'script');
  return scripts.flatMap(({ anchor, path: named }) => {
    const roots = { home: [homedir()], project: projects, '/': ['/'] }[anchor];
    const places = roots.map((root) => resolve(root, named));
    const path = places.find(statOf);
    const failsWith = (complaint: RegExp) =>
      attempts.some((attempt) => {
        const lines = `${outputOf(attempt)}\n${attempt.reading.reason}`.split('\n');
        return !attempt.excuse && lines.some((line) => complaint.test(line) && line.includes(basename(named)));
      });
    if (path === undefined)
      return /[./]/.test(named) && failsWith(NOT_THERE) ? [missingScript(places[0] ?? named)] : [];

    const findings: Finding[] = [];
    if (((statOf(path)?.mode ?? 0) & 0o111) === 0 && failsWith(CANNOT_RUN)) {
      findings.push(
        fault('non-executable-script', `The script ${path} is not executable.`, `Run: chmod +x ${quoteForShell(path)}`),
      );
    }
    if (breaksOnCrlf(path, hook, attempts)) {
      const cause = `The script ${path} has Windows line endings (CRLF), so a carriage return sticks to the last word of each line.`;
      findings.push(
        fault('crlf-script', cause, `Save it with LF endings, or run: perl -pi -e 's/\\r$//' ${quoteForShell(path)}`),
      );
    }
    return findings;
  });
}

export function missingScript(path: string): Finding {
  const fix = 'Put it there, or correct the path. In settings, start it with "$CLAUDE_PROJECT_DIR"/ or ~/.';
  return fault('missing-script', `The script ${path} is missing: there is no such file.`, fix);
}

/** Python and Node read CRLF well, unless the system has to read their `#!` line. */
function breaksOnCrlf(path: string, hook: CommandHook, attempts: Attempt[]): boolean {
  const [firstLine = ''] = scriptText(path).split('\n', 1);
  if (!firstLine.endsWith('\r')) return false;
  const isShell = firstLine.startsWith('#!')
    ? /\b(?:ba|da|z|k)?sh\b/.test(firstLine)
    : /(?:\.|\b(?:ba|z)?)sh\b/.test(hook.label);
  return isShell || attempts.some(({ result }) => !result || result.status === 126 || result.status === 127);
}
