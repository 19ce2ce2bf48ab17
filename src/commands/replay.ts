import { brokenThresholds, emptyScore, missingVerdicts, type Score } from '../analysis/score';
import { defineCommand, type OptionValues } from '../cli/command';
import { type History, openHistory } from '../cli/history';
import { flagsOf } from '../cli/next-command';
import { FORMAT_OPTION, SELECTION_OPTIONS } from '../cli/options';
import { note, printJson } from '../cli/output';
import { formatFrom } from '../cli/print-result';
import { DETAILS_OPTION, printScore } from '../cli/print-score';
import { assertFinished, requestFrom, withTerminal } from '../cli/replay-hook';
import { COMMAND_OPTION, RUN_OPTIONS, type RunOptions } from '../cli/run-options';
import { selectionFrom } from '../cli/selection';
import type { HookRequest } from '../hooks/request';
import type { Suggestion } from '../render/layout/document';
import { isList, replayHook } from '../replay';
import type { Replayed } from '../replay/options';
import { messageOf, UsageError, UserError } from '../shared/errors';

const JUDGES = 'Model judges:';
const CI = 'In CI:';

const OPTIONS = [
  COMMAND_OPTION,
  DETAILS_OPTION,
  { flags: '--watch', help: 'replay a pattern list again each time it is saved' },
  { flags: '--resume', help: 'go on with the newest run, of this hook if one is named' },
  ...SELECTION_OPTIONS,
  FORMAT_OPTION,
  ...RUN_OPTIONS,
  { flags: '--prompt <text>', help: 'a condition for stopping, which a model judges', group: JUDGES },
  { flags: '--goal <text>', help: 'the same, as /goal would judge it', group: JUDGES },
  { flags: '--agent <text>', help: 'the same, by a model that may read the project as it was', group: JUDGES },
  { flags: '--min-caught <rate>', help: 'exit 3 if it catches less than this: 0.5 or 50%', type: 'rate', group: CI },
  { flags: '--max-wrong <rate>', help: 'exit 3 if its wrong blocks are above this', type: 'rate', group: CI },
] as const;
/** `demo` ends on a suggestion of its own. */
type Options = OptionValues<typeof OPTIONS> & { suggestion?: Suggestion };

export const command = defineCommand({
  args: ['[hook]'],
  details:
    'The hook is a script, a settings file (.json), a plugin or a pattern list (.yaml, .txt); with none, or built-in, the built-in list.' +
    ' Covers the last seven days of your history; --all covers everything.',
  options: OPTIONS,
  examples: [
    'replay',
    'replay ./keep-going.sh --all',
    'replay .claude/settings.json --sample 50',
    "replay --command 'npm test >&2 || exit 2' --project shop",
    'replay patterns.yaml --watch',
    'replay --goal "Nothing asked for is left undone" --judge-model haiku --max-cost 2',
    'replay ./hook.py --min-caught 50% --max-wrong 10% --json',
  ],
  run,
});

export async function run(hook: string | undefined, options: Options): Promise<number> {
  const request = requestFrom(hook, options);
  const format = formatFrom(options);
  if (options.watch) return watch(request, options);
  const { history, replayed } = await replay(request, options).catch((error) => {
    if (format === 'json' && !(error instanceof UsageError)) printJson({ ...emptyScore(), error: messageOf(error) });
    throw error;
  });
  // A table of nothing but errors would hide what the hook said.
  if (replayed.failure && format === 'table') assertFinished(replayed);
  const score = await printReplay(history, replayed, options);
  assertFinished(replayed);
  const failure = missingVerdicts(score);
  if (failure) throw new UserError(failure);
  const broken = brokenThresholds(score, options);
  for (const text of broken) note(text);
  return broken.length > 0 ? 3 : 0;
}

async function replay(request: HookRequest, options: Options): Promise<{ history: History; replayed: Replayed }> {
  const history = await openHistory(options);
  // For a project's own settings, the default week ends with that project's newest stop.
  const selectionForProject = (project?: string) => selectionFrom(history, { ...options, project }, '7 days');
  const selection = await selectionForProject(options.project);
  const start = (given: RunOptions) => replayHook(history.store, request, selection, { ...given, selectionForProject });
  return {
    history,
    replayed: await (isList(request) && !options.resume ? start(options) : withTerminal(options, start)),
  };
}

function printReplay(history: History, replayed: Replayed, options: Options): Promise<Score> {
  const { timeout, allowNetwork, workspace, judgeModel, maxCost, env, sandbox } = options;
  // A value of --env may be a secret, so only its name is repeated.
  const names = env?.map((each) => each.replace(/=.+/s, '=VALUE'));
  const flags = { timeout, env: names, with: options.with, allowNetwork, workspace, judgeModel, maxCost };
  const noSandbox = sandbox === false ? ['--no-sandbox'] : [];
  return printScore(history, replayed.run, options, {
    replayed,
    suggestion: options.suggestion,
    flags: [...flagsOf(flags), ...noSandbox],
  });
}

async function watch(request: HookRequest, options: Options): Promise<never> {
  if (!request.hook || !isList(request)) {
    throw new UsageError('--watch needs a pattern list (.yaml or .txt). `stopscore init` writes one.');
  }
  const history = await openHistory(options);
  const selection = await selectionFrom(history, options, '7 days');
  const { onEachSave } = await import('../cli/watch');
  return onEachSave(request.hook, async () => {
    const replayed = await replayHook(history.store, request, selection, options);
    for (const text of brokenThresholds(await printReplay(history, replayed, options), options)) note(text);
  });
}
