import { dirname } from 'node:path';
import { quoteForShell } from '../shared/shell';
import { fault, outputOf, warning } from './findings';
import type { Harness } from './harness';
import { atProjectTop, inventProbes, meansToBlock } from './probes';
import { installAdvice } from './scripts';
import type { Attempt, Finding, Probe } from './types';

/** One change to a hook's surroundings. If the hook then blocks, the cause of its silence is found. */
interface Experiment {
  /** `undefined` unsets a variable. */
  env?: Record<string, string | undefined>;
  /** A shell line that runs in the sandbox before the hook. */
  setUp?: string;
}

/** What the client sets for every hook, and hooks mistake for a sign of a nested or headless session. */
const CLIENT_VARIABLES = [
  'CLAUDE_CODE_CHILD_SESSION',
  'CLAUDECODE',
  'AI_AGENT',
  'CLAUDE_CODE_ENTRYPOINT',
  'CLAUDE_PID',
];
const VARIABLE_READ =
  /(?:\$\{?|\b(?:environ|getenv|env|ENV)(?:\.get)?\W{1,2})([A-Z][A-Z\d]*(?:_[A-Z\d]+)+|[A-Z]{4,})\b/g;
const CAN_BLOCK = /exit\W{1,2}2|block|additionalContext/;
const INPUT_FIELD = /last_assistant_message|stop_hook_active|transcript_path/;
const MAX_SUSPECTS = 6;
const EXPERIMENT_MS = 2000;
const TOTAL_MS = 20_000;

/** Explains why a hook let every stop through. It is a fault only where the cause was observed. */
export async function explainNoBlock(harness: Harness, real: Probe[]): Promise<Finding> {
  const [first] = real;
  if (!first || harness.hook.type !== 'command' || harness.attempts.some(({ process }) => process?.cutOff)) {
    return inconclusive(harness, []);
  }
  const { todaysProject, source } = harness;
  const inToday = todaysProject ? [{ stop: atProjectTop(first.stop, todaysProject), today: true }] : [];
  const messages = [...inventProbes(source, first.stop), ...real].map(({ stop }) => stop.message);
  const blocksWith = createExperiments(harness, [first, ...inToday], messages);
  const cause = (await findMissingTool(harness, blocksWith)) ?? (await findVariable(harness, blocksWith));
  if (cause) return cause;
  // The hook may look for its files only once a message has matched, so this one has all of them in it.
  const { stop, today } = inToday[0] ?? first;
  const absent = await harness.findAbsentFiles({
    stop: { ...stop, message: messages.join('\n\n') },
    today,
    invented: true,
  });
  return (
    (await findOptInFile(harness, absent, blocksWith)) ??
    (await findPlainStdout(harness)) ??
    inconclusive(harness, absent)
  );
}

type BlocksWith = (experiment: Experiment) => Promise<boolean>;

/** Each experiment sends the messages through one session in each place. */
function createExperiments(harness: Harness, places: Probe[], messages: (string | null)[]): BlocksWith {
  const deadline = performance.now() + TOTAL_MS;

  /** How many messages it took until the hook blocked. 0 if it did not. */
  const countToBlock = (place: Probe, { env, setUp }: Experiment, goOn: (sent: number) => boolean) =>
    harness.withSession(place, async (session) => {
      if (setUp) await session.runShell(setUp);
      await session.endBeforeMessage();
      for (const [sent, message] of messages.entries()) {
        if (!goOn(sent)) break;
        if (meansToBlock(await session.callWithMessage(message, env))) return sent + 1;
      }
      return 0;
    });

  return async (experiment) => {
    // Without a sandbox, a link could lead the set-up to a real folder.
    if (experiment.setUp && !harness.context.sandbox.confines) return false;
    for (const place of places) {
      if (performance.now() > deadline) break;
      const end = performance.now() + EXPERIMENT_MS;
      const count = await countToBlock(place, experiment, (sent) => sent === 0 || performance.now() < end);
      // A hook that blocks at every third stop would do so without the change too.
      if (count > 0) return (await countToBlock(place, {}, (sent) => sent < count)) === 0;
    }
    return false;
  };
}

/** A tool is needed if it is the hook's only way to read its input, or if a failing substitute makes the hook block. */
async function findMissingTool(harness: Harness, blocksWith: BlocksWith): Promise<Finding | undefined> {
  const { code, context } = harness;
  if (!CAN_BLOCK.test(code)) return undefined;
  const readingInput = code.split('\n').filter((line) => INPUT_FIELD.test(line));
  for (const name of harness.missingTools().slice(0, MAX_SUSPECTS)) {
    const isOnlyReader = readingInput.length > 0 && readingInput.every((line) => line.includes(name));
    const substitute = quoteForShell(`.substitutes/${name}`);
    const setUp = `mkdir -p .substitutes; printf '#!/bin/sh\\necho failed; exit 2' > ${substitute}; chmod +x ${substitute}`;
    if (isOnlyReader || (await blocksWith({ setUp, env: { PATH: `${context.env.PATH}:.substitutes` } }))) {
      const cause = `It uses ${name}, which is not installed or not on the PATH, so it lets every stop through without a word.`;
      return fault('missing-tool', cause, installAdvice(name));
    }
  }
  return undefined;
}

async function findVariable(harness: Harness, blocksWith: BlocksWith): Promise<Finding | undefined> {
  const { candidate, env } = harness.context;
  const unset = (names: string[]) => blocksWith({ env: Object.fromEntries(names.map((name) => [name, undefined])) });
  const fromSettings = Object.keys(candidate.env).filter((name) => name !== 'PATH' && harness.code.includes(name));
  for (const group of [CLIENT_VARIABLES, ...fromSettings.slice(0, MAX_SUSPECTS).map((name) => [name])]) {
    if (!(await unset(group))) continue;
    const names = await narrowDown(group, unset);
    const setter = group === CLIENT_VARIABLES ? 'the client sets for every hook' : 'your settings set';
    const cause = `It lets every stop through because of ${names.join(', ')}, which ${setter}. Without that, it blocks.`;
    const fix =
      group === CLIENT_VARIABLES
        ? 'Remove that test. To skip headless sessions, test whether CLAUDE_CODE_SESSION_ATTENDED is 0.'
        : 'Remove it from "env" in the settings.';
    return fault('disabled-by-variable', cause, fix);
  }
  for (const name of unsetVariables(harness).slice(0, MAX_SUSPECTS)) {
    if (name in env || !(await blocksWith({ env: { [name]: '1' } }))) continue;
    const cause = `It lets every stop through while the variable ${name} is not set. With it, it blocks.`;
    const isInUsersShell = name in process.env;
    const fix = isInUsersShell
      ? `Add --env ${name}`
      : `Set it under "env" in the settings, or check with --env ${name}=1`;
    return warning('untried', cause, fix);
  }
  return undefined;
}

/** The smallest set of these names with which the test still holds. */
async function narrowDown(names: string[], holds: (names: string[]) => Promise<boolean>): Promise<string[]> {
  for (const name of names.length > 1 ? names : []) if (await holds([name])) return [name];
  return names;
}

/** The variables that the hook's code reads, and that neither it nor its environment sets. */
function unsetVariables({ code, context }: Harness): string[] {
  const names = new Set(Array.from(code.matchAll(VARIABLE_READ), ([, name = '']) => name));
  const isAssigned = (name: string) => new RegExp(`\\b${name}=(?!"?\\$\\{?${name}\\b)`).test(code);
  const isProvided = (name: string) =>
    name in context.env ||
    CLIENT_VARIABLES.includes(name) ||
    /^(?:HOME|TMPDIR|BASH_\w+|XDG_\w+|CLAUDE_(?:PROJECT_DIR|CONFIG_DIR|PLUGIN_\w+|CODE_SESSION_\w+))$/.test(name);
  return [...names].filter((name) => !isAssigned(name) && !isProvided(name));
}

async function findOptInFile(harness: Harness, absent: string[], blocksWith: BlocksWith): Promise<Finding | undefined> {
  for (const name of absent.slice(0, MAX_SUSPECTS)) {
    const file = longestPathIn(harness.code, name);
    const setUps = [
      { path: file, setUp: `mkdir -p ${quotePath(dirname(file))}; echo 1 > ${quotePath(file)}` },
      { path: name, setUp: `mkdir -p ${quotePath(name)}` },
    ];
    for (const { path, setUp } of setUps) {
      if (!(await blocksWith({ setUp }))) continue;
      const place = path.startsWith('~/') ? path : `${path} in ${harness.context.candidate.base}`;
      const cause = `It lets every stop through because there is no ${place}. With that file, it blocks.`;
      const fix = path.startsWith('~/') ? 'Create it.' : 'Create it, or run the check in a project that has it.';
      // A visible file, such as go.mod, tells which projects the hook is for. A hidden one is a switch.
      return /^[.~]/.test(path) ? fault('absent-file', cause, fix) : warning('untried', cause, fix);
    }
  }
  return undefined;
}

/** Leaves a leading `~` for the shell to expand. */
function quotePath(path: string): string {
  return /^~(?:\/|$)/.test(path) ? `~/${quoteForShell(path.slice(2))}` : quoteForShell(path);
}

/** Only the first missing part of a path can be observed, such as `.guard` of `.guard/on.json`. The code may have the rest. */
function longestPathIn(code: string, name: string): string {
  const [, ...afterEach] = code.split(name.replace(/^~\//, ''));
  const endings = afterEach.map((rest) => /^(?:\/[\w.-]+)*/.exec(rest)?.[0] ?? '');
  return name + (endings.sort((one, other) => other.length - one.length)[0] ?? '');
}

/** Plain text is meant for Claude if it depends on the message, or is the hook's only effect and has a loop guard. */
async function findPlainStdout(harness: Harness): Promise<Finding | undefined> {
  const printing = harness.attempts.find(printsPlainText);
  if (!printing) return undefined;
  const isQuietElsewhere = harness.attempts.some(
    (other) =>
      other.probe.today === printing.probe.today && other.result.verdict === 'allow' && !printsPlainText(other),
  );
  const isGuarded = () =>
    harness.withSession(printing.probe, async (session) => {
      await session.endWithMessage();
      return !printsPlainText(await session.call({ stopHookActive: true }));
    });
  const isOnlyEffect = harness.written.size === 0 && !CAN_BLOCK.test(harness.code);
  if (!isQuietElsewhere && !(isOnlyEffect && (await isGuarded()))) return undefined;
  const cause = 'It prints plain text on stdout and exits 0. That text never reaches Claude, and the turn ends.';
  const fix = 'Print the text on stderr and exit 2, or print {"decision":"block","reason":"..."}.';
  return fault('plain-stdout', cause, fix, printing);
}

function printsPlainText({ result, process }: Pick<Attempt, 'result' | 'process'>): boolean {
  const text = process?.stdout.trim() ?? '';
  return result.verdict === 'allow' && !text.startsWith('{') && /\p{L}{2}/u.test(text);
}

function inconclusive(harness: Harness, absent: string[]): Finding {
  const printing = harness.attempts.find((attempt) => outputOf(attempt) !== '');
  const listed = (lead: string, names: string[]) =>
    names.length > 0 ? [`${lead} ${names.slice(0, MAX_SUSPECTS).join(', ')}.`] : [];
  const cause = [
    'It never blocked, so the loop could not be tried.',
    printing ? 'What it printed never reaches Claude.' : 'It printed nothing.',
    ...listed(
      'It looked for these files and did not find them:',
      absent.map((name) => longestPathIn(harness.code, name)),
    ),
    ...listed('It looked for these programs and did not find them:', harness.missingTools()),
    ...listed('It names these variables, which are not set:', unsetVariables(harness)),
  ];
  const fix =
    'That is fine if it only notifies or logs. If it should block, check it while the project gives it reason to, or with --from on a session in which it would.';
  return warning('untried', cause.join(' '), fix, printing);
}
