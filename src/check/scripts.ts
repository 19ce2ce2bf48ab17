import { homedir } from 'node:os';
import { basename, resolve } from 'node:path';
import { filesNamedBy } from '../hooks/shell-line';
import type { CommandHook } from '../hooks/types';
import { scriptText } from '../sandbox/hook-files';
import { statOf } from '../shared/files';
import { quoteForShell } from '../shared/shell';
import { fault, outputOf, warning } from './findings';
import type { Harness } from './harness';
import type { Attempt, Finding } from './types';

const NOT_THERE = /no such file|not found|can't open|cannot (?:open|find)|could not open|ENOENT/i;
const CANNOT_RUN = /permission denied|EACCES/i;

/**
 * What is wrong with the scripts that a command names. A command line can only be guessed at, so a script counts as
 * missing or not executable only where the hook's own failure names it. Relative paths start at one of `projects`.
 */
export function scriptFindings(hook: CommandHook, harness: Harness, projects: string[]): Finding[] {
  const { attempts } = harness;
  const { withoutShebang } = harness.context.hookFiles(harness.context.candidate.base);
  const failed = attempts.find(({ result }) => result.verdict === 'error' && result.reason?.includes('no shebang'));
  if (withoutShebang && failed) {
    const cause = `The script ${withoutShebang} has no shebang (#! line), so /bin/sh runs it as a shell script and fails.`;
    return [fault('no-shebang', cause, 'Add a first line such as #!/usr/bin/env python3', failed)];
  }
  const scripts = filesNamedBy(hook).filter(({ role }) => role === 'script');
  return scripts.flatMap(({ anchor, path: named }) => {
    const roots = { home: [homedir()], project: projects, '/': ['/'] }[anchor];
    const places = roots.map((root) => resolve(root, named));
    const path = places.find(statOf);
    const failsWith = (complaint: RegExp) =>
      attempts.some((attempt) => {
        const lines = `${outputOf(attempt)}\n${attempt.result.reason}`.split('\n');
        return !attempt.gap && lines.some((line) => complaint.test(line) && line.includes(basename(named)));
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

/** The programs that a hook does not find. One that it does without is mentioned only beside another fault. */
export function toolFindings(harness: Harness, { isHealthy }: { isHealthy: boolean }): Finding[] {
  const cause = (name: string) => `It runs ${name}, which is not installed or not on the PATH.`;
  const reported = harness.attempts.flatMap((attempt) =>
    harness
      .programsNotFound(attempt, attempt.probe.stop)
      .map((name) => fault('missing-tool', cause(name), installAdvice(name), attempt)),
  );
  if (reported.length > 0 || isHealthy) return reported;
  return harness.missingTools().map((name) => warning('missing-tool', cause(name), installAdvice(name)));
}

export function installAdvice(name: string): string {
  return `Install ${name}, or put its folder on the PATH that Claude Code starts with.`;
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
  return isShell || attempts.some(({ process }) => !process || process.status === 126 || process.status === 127);
}
