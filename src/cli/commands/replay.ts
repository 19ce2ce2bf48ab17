import { emptyScore, scoreFreshRun, scoreRun } from '../../analysis/runs/score';
import { brokenThresholds, type Thresholds } from '../../analysis/runs/thresholds';
import { messageOf, UsageError } from '../../errors';
import type { HookRequest } from '../../hooks/request';
import { isList, replayHook } from '../../replay';
import type { Replayed } from '../../replay/options';
import { runBlocks } from '../../report/views/replay';
import { scoreBlocks, verdictTable } from '../../report/views/score';
import type { Store } from '../../store/database';
import type { Selection } from '../../types';
import { type History, openHistory } from '../history';
import { nextCommandFor } from '../next-command';
import { note, printJson } from '../output';
import { formatFrom, printResult } from '../print-result';
import { assertFinished, attend, requestFrom } from '../replay-hook';
import { selectionFrom } from '../selection';
import type { FormatOptions, SelectionOptions } from '../spec';
import type { RunOptions } from '../specs/replay';

interface Options extends HookRequest, RunOptions, SelectionOptions, FormatOptions, Thresholds {
  resume?: boolean;
  watch?: boolean;
}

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
    const { resumeRun } = await import('../../replay/run/resume');
    return { store, replayed: await attend(options, (attended) => resumeRun(store, sources, request, attended)) };
  }
  const start = (attended: RunOptions) => replayHook(store, request, selection, attended);
  return { store, replayed: await (isList(request) ? start(options) : attend(options, start)) };
}

/** For a project's own settings, the default week ends with that project's newest stop. */
async function selectionFor(history: History, request: HookRequest, options: Options): Promise<Selection> {
  let { project } = options;
  if (project === undefined && request.hook && !isList(request)) {
    const [{ loadCandidate }, { ownProject }] = await Promise.all([
      import('../../hooks/candidate'),
      import('../../replay/run/own-project'),
    ]);
    project = ownProject(history.store, await loadCandidate(request), history);
  }
  return selectionFrom(history, { ...options, project }, '7 days');
}

/** Prints the result, and gives the thresholds that it breaks. */
async function show(store: Store, replayed: Replayed, options: Options): Promise<string[]> {
  const { run, matches, failure, workspaceReason, faults, repeats, spent } = replayed;
  const score = await (matches ? scoreFreshRun(run, matches.stops, matches.judgements) : scoreRun(store, run));
  const [{ patternStats }, { renderPatternStats }] = await Promise.all([
    import('../../analysis/runs/pattern-stats'),
    import('../../report/views/pattern-stats'),
  ]);
  const patterns = matches && patternStats(matches.list, matches.stops, matches.judgements);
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
  const { onEachSave } = await import('../watch');
  return onEachSave(request.hook, async () => {
    const replayed = await replayHook(history.store, request, selection, options);
    for (const failure of await show(history.store, replayed, options)) note(failure);
  });
}
