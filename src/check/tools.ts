import { isAbsolute } from 'node:path';
import { codeIn } from '../sandbox/script-text';
import { findProgram, statOf } from '../shared/files';
import type { Bench } from './bench';
import { fault, outputOf, warning } from './findings';
import type { Finding } from './types';

/** How the shells, `env`, Python and Node say that a program is not there. */
const COMPLAINTS = [
  /(?:^|: )([\w./+-]{1,200}): (?:command )?not found/gm,
  /command not found: ([\w.+-]+)/g,
  /\b(?:env|setsid): (?:failed to execute )?['‘]?([\w./+-]+)['’]?: No such file/g,
  /: ([\w./+-]{1,200}): bad interpreter/g,
  /\bspawn(?:Sync)? ([\w./+-]+) ENOENT/g,
  /in _execute_child\n.*\n(?:.*\n)?FileNotFoundError: .*'([\w./+-]+)'/g,
];
/** What a shell script reads its input with. Without it, the script sees nothing to block. */
const READERS = ['jq', 'jaq', 'yq', 'python3', 'python', 'node', 'perl', 'ruby', 'rg'];
/** A script that leaves when a tool is not there, or that hands it a query for a field of the input. */
const NEEDS_TOOL = [
  /\b(?:command -v|which|hash|type) +([a-z][\w-]*)[\w/>& ]*\|\|[^\n|]{0,200}\bexit\b/g,
  /! *(?:command -v|which|hash|type) +([a-z][\w-]*)[\w/>& ]*[;\n]\s*then\s[^\n]{0,200}(?:\n[^\n]{0,40})?\bexit\b/g,
  /(?:\| |\$\()([a-z][\w-]*) +(?:-\w+ +)*['"]?\.(?:last_assistant_message|stop_hook_active|transcript_path)/g,
];
const CAN_BLOCK = /exit\W{1,2}2|block|additionalContext/;
const OUTPUT_READ = 20_000;

/** The programs that a hook needs and does not find, whether or not it says so. */
export function toolFindings(bench: Bench): Finding[] {
  const reported = reportedMissing(bench);
  return reported.length > 0 ? reported : silentlyMissing(bench);
}

function reportedMissing({ attempts, source, stage }: Bench): Finding[] {
  return attempts.flatMap((attempt) => {
    if (attempt.excuse) return [];
    const output = `${outputOf(attempt).slice(0, OUTPUT_READ)}\n${attempt.result ? '' : attempt.reading.reason}`;
    const names = COMPLAINTS.flatMap((complaint) => [...output.matchAll(complaint)].map(([, name = '']) => name));
    // A hook may pass on Claude's words or a test's, in which anything can be "not found".
    const isCalled = (name: string) => callsProgram(source, name) && !isInstalled(name, stage.env.PATH);
    const isQuoted = (name: string) => attempt.probe.stop.message?.includes(`${name}: `);
    return names
      .filter((name) => isCalled(name) && !isQuoted(name))
      .map((name) =>
        fault('missing-tool', `It runs ${name}, which is not installed or not on the PATH.`, installing(name), attempt),
      );
  });
}

/** A script may hide the complaint, or test for the tool and leave quietly. */
function silentlyMissing({ attempts, source, stage }: Bench): Finding[] {
  const code = codeIn(source);
  if (!CAN_BLOCK.test(code) || /\bPATH=/.test(code)) return [];
  const readers = READERS.filter((name) =>
    new RegExp(`(?:^|[|(\`;&]|\\b(?:if|then|else))\\s*${name} +[-'".]`, 'm').test(code),
  );
  const needed = NEEDS_TOOL.flatMap((pattern) => [...code.matchAll(pattern)].map(([, name = '']) => name));
  const isMissing = (name: string) =>
    !isInstalled(name, stage.env.PATH) && !new RegExp(`\\b${name} ?\\(\\)|function ${name}\\b`).test(code);
  const hasFallback = !readers.every(isMissing);
  const hasBlocked = attempts.some(({ reading }) => reading.verdict === 'block');
  if (hasFallback && hasBlocked) return [];
  return [...new Set([...readers, ...needed])].filter(isMissing).map((name) => {
    const cause = `It uses ${name}, which is not installed or not on the PATH`;
    return hasBlocked || (hasFallback && !needed.includes(name))
      ? warning('missing-tool', `${cause}.`, installing(name))
      : fault('missing-tool', `${cause}, so it lets every stop through without a word.`, installing(name));
  });
}

function callsProgram(source: string, name: string): boolean {
  return source.split(/[^\w./+-]+/).includes(name);
}

function isInstalled(name: string, path = ''): boolean {
  // A relative path is a file of the project, not a tool.
  if (name.includes('/')) return !isAbsolute(name) || statOf(name) !== undefined;
  return findProgram(name, path) !== undefined;
}

function installing(name: string): string {
  return `Install ${name}, or put its folder on the PATH that Claude Code starts with.`;
}
