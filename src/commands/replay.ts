import { brokenThresholds, emptyScore, scoreFreshRun, scoreRun } from '../analysis/score';
import { defineCommand, type OptionValues } from '../cli/command';
import { type History, openHistory } from '../cli/history';
import { nextCommandFor } from '../cli/next-command';
import { FORMAT_OPTION, SELECTION_OPTIONS } from '../cli/options';
import { note, printJson } from '../cli/output';
import { formatFrom, printResult } from '../cli/print-result';
import { assertFinished, requestFrom, withTerminal } from '../cli/replay-hook';
import { COMMAND_OPTION, RUN_OPTIONS, type RunOptions } from '../cli/run-options';
import { selectionFrom } from '../cli/selection';
import type { HookRequest } from '../hooks/request';
import { runBlocks } from '../render/replay';
import { scoreBlocks, verdictTable } from '../render/score';
import { isList, replayHook } from '../replay';
import type { Replayed } from '../replay/options';
import { messageOf, UsageError } from '../shared/errors';
import type { Selection } from '../shared/history';
import type { Store } from '../store/database';

const OPTIONS = [
  COMMAND_OPTION,
  { flags: '--prompt <text>', help: 'a condition for stopping, which a model judges' },
  { flags: '--goal <text>', help: 'the same, as /goal would judge it' },
  { flags: '--agent <text>', help: 'the same, by a model that may read the project as it was' },
  { flags: '--min-caught <rate>', help: 'exit 3 if it catches less than this: 0.5 or 50%', type: 'rate' },
  { flags: '--max-wrong <rate>', help: 'exit 3 if its wrong blocks are above this', type: 'rate' },
  { flags: '--resume', help: 'go on with the newest run, of this hook if one is named' },
  { flags: '--watch', help: 'replay a pattern list again each time it is saved' },
  ...RUN_OPTIONS,
  ...SELECTION_OPTIONS,
  FORMAT_OPTION,
] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: ['[hook]'],
  details:
    'The hook is a script, a settings file (.json) or a pattern list (.yaml, .txt); with none, the built-in list.' +
    ' Covers the last seven days of your history.',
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
  const { store, replayed } = await replay(request, options).catch((error) => {
    if (format === 'json' && !(error instanceof UsageError)) printJson({ ...emptyScore(), error: messageOf(error) });
    throw error;
  });
  // A table of nothing but errors would only bury the hook's own words.
  const broken = replayed.failure && format === 'table' ? [] : await show(store, replayed, options);
  assertFinished(replayed);
  for (const failure of broken) note(failure);
  return broken.length > 0 ? 3 : 0;
}

async function replay(request: HookRequest, options: Options): Promise<{ store: Store; replayed: Replayed }> {
  const history = await openHistory(options);
  const { store, sources } = history;
  const selection = await selectionFor(history, request, options);
  if (options.resume && !(request.hook && isList(request))) {
    const { resumeRun } = await import('../replay/resume');
    return { store, replayed: await withTerminal(options, (given) => resumeRun(store, sources, request, given)) };
  }
  const start = (given: RunOptions) => replayHook(store, request, selection, given);
  return { store, replayed: await (isList(request) ? start(options) : withTerminal(options, start)) };
}

/** For a project's own settings, the default week ends with that project's newest stop. */
async function selectionFor(history: History, request: HookRequest, options: Options): Promise<Selection> {
  let { project } = options;
  if (project === undefined && request.hook && !isList(request)) {
    const [{ loadCandidate }, { ownProject }] = await Promise.all([
      import('../hooks/candidate'),
      import('../replay/own-project'),
    ]);
    project = ownProject(history.store, await loadCandidate(request), history);
  }
  return selectionFrom(history, { ...options, project }, '7 days');
}

/** Prints the result, and gives the thresholds that it breaks. */
async function show(store: Store, replayed: Replayed, options: Options): Promise<string[]> {
  const { run, matches, failure, workspaceReason, faults, repeats, spent } = replayed;
  const score = await (matches ? scoreFreshRun(run, matches.stops, matches.decisions) : scoreRun(store, run));
  const [{ patternStats }, { renderPatternStats }] = await Promise.all([
    import('../analysis/pattern-stats'),
    import('../render/pattern-stats'),
  ]);
  const patterns = matches && patternStats(matches.list, matches.stops, matches.decisions);
  const observed = matches ? { patterns } : { workspace: run.workspace, workspaceReason, faults, repeats, spent };
  await printResult(options, {
    json: () => ({ ...score, ...observed, error: failure }),
    blocks: () =>
      scoreBlocks(score, nextCommandFor(options), patterns ? renderPatternStats(patterns) : runBlocks(replayed)),
    data: () => verdictTable(score, { everyVerdict: true }),
  });
  return brokenThresholds(score, options);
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
    for (const failure of await show(history.store, replayed, options)) note(failure);
  });
}
