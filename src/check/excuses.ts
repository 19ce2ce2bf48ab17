import { homedir } from 'node:os';
import { isAbsolute, join, relative } from 'node:path';
import type { Layout } from '../sandbox/layout';
import type { ProjectFolder } from '../sandbox/project-folder';
import type { Call } from '../sandbox/room';
import { scriptText } from '../sandbox/script-text';
import type { Stage } from '../sandbox/stage';
import { isWithin, statOf } from '../shared/files';
import { outputOf, warning } from './findings';
import type { Finding } from './types';

export const NOT_THERE = /no such file|not found|can't (?:open|cd)|cannot (?:open|find|access)|could not open|ENOENT/i;
const NO_NETWORK =
  /could not resolve|name resolution|EAI_AGAIN|\bENOTFOUND\b|ENETUNREACH|ECONNREFUSED|network is unreachable|connection refused|(?:failed to|couldn't|cannot) connect|fetch failed/i;
const PROJECT_MARKER = /\bpackage\.json|not a git repository/;
const READ_ONLY = /read-only file system|EROFS|operation not permitted/i;
/** The statuses of a silent curl that cannot find or reach its host. */
const CURL_OFFLINE = [6, 7];
const OUTPUT_READ = 20_000;

/** Why a call may have gone wrong here though it would not live. */
export function excuseFor(call: Call, stage: Stage, project: ProjectFolder, layout: Layout): Finding | undefined {
  const output = outputOf(call).slice(-OUTPUT_READ);
  const lacking = lackingFile(output, stage, project, layout);
  // A gate that blocks for want of the project's check has only found that check failing.
  if (lacking && (call.reading.verdict !== 'block' || isPartOfHook(lacking))) {
    return warning('untried', `It needs ${lacking}, which it did not get here.`, `Add --with ${lacking}`);
  }
  if (call.reading.verdict !== 'error') return undefined;
  const marker = output.match(PROJECT_MARKER)?.[0].replace('not a git repository', '.git');
  const isOutOfPlace =
    marker && !stage.candidate.project && !statOf(join(project.host, marker)) && !statOf(join(project.live, marker));
  if (isOutOfPlace) {
    const cause = `${project.live} has no ${marker}, so the hook was tried only in a stand-in project.`;
    return warning('untried', cause, 'Run the check in a project that the hook is meant for.');
  }
  if (!stage.policy.allowNetwork && (NO_NETWORK.test(output) || CURL_OFFLINE.includes(call.result?.status ?? 0))) {
    return warning(
      'untried',
      'It failed for want of the network, which the sandbox keeps from it.',
      'Add --allow-network.',
    );
  }
  if (READ_ONLY.test(output) || stage.sandbox.refusal?.test(output)) {
    return warning('untried', 'It failed on a write that the sandbox refuses.', 'If you trust it, add --no-sandbox.');
  }
  const isWithheld = (name: string) => !(name in stage.env) && (name in process.env || name in stage.candidate.env);
  const variable = output
    .match(/\b[A-Z][A-Z\d]*_[A-Z\d_]+\b/g)
    ?.find((name) => isWithheld(name) && !name.startsWith('CLAUDE_'));
  if (variable === undefined) return undefined;
  return warning('untried', `It failed without the variable ${variable}.`, `Add --env ${variable}`);
}

function isPartOfHook(path: string): boolean {
  return /stop_hook_active|session_id|last_assistant_message|transcript_path|"decision"/.test(scriptText(path));
}

/** A file that the hook says is missing, and that is missing only from its copy of the project or the home folder. */
function lackingFile(output: string, stage: Stage, project: ProjectFolder, layout: Layout): string | undefined {
  const hostHome = layout.mounts[0]?.source ?? layout.home;
  const copies = [
    ...[project.live, stage.candidate.base].map((real) => ({ seen: project.seen, host: project.host, real })),
    { seen: layout.home, host: hostHome, real: homedir() },
  ];
  const complaints = output.split('\n').filter((line) => NOT_THERE.test(line));
  for (const word of complaints.flatMap((line) => line.split(/[\s:'"`‘’,()\\]+/))) {
    const path = isAbsolute(word) ? word : join(project.seen, word);
    for (const { seen, host, real } of copies.filter(({ seen }) => isWithin(seen, path))) {
      const name = relative(seen, path);
      if (statOf(join(real, name)) && !statOf(join(host, name))) return join(real, name);
    }
  }
  return undefined;
}
