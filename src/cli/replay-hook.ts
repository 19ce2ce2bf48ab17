import type { HookRequest } from '../hooks/request';
import { estimateText, faultTexts } from '../render/replay';
import { isList, replayHook } from '../replay';
import type { Observer, Replayed, ReplayOptions } from '../replay/options';
import { UserError } from '../shared/errors';
import type { Selection } from '../shared/history';
import type { Run } from '../shared/runs';
import type { History } from './history';
import { confirm, note } from './output';
import { Progress } from './progress';
import type { RunOptions } from './run-options';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The user ended a run. */
class Interrupted extends UserError {
  override readonly exitCode = 130;
}

/** Replays a hook to the end, with all the asking and progress. */
export async function replayFromCli(
  { store }: History,
  hook: string | undefined,
  selection: Selection,
  options: RunOptions,
  stopIds?: string[],
): Promise<Run> {
  const request = requestFrom(hook, options);
  const replay = (given: ReplayOptions) => replayHook(store, request, selection, { ...given, stopIds });
  const replayed = await (isList(request) ? replay(options) : withTerminal(options, replay));
  assertFinished(replayed);
  return replayed.run;
}

export function requestFrom(hook: string | undefined, options: HookRequest): HookRequest {
  const { command, prompt, goal, agent, timeout, judgeModel } = options;
  return { hook, command, prompt, goal, agent, timeout, judgeModel, with: options.with };
}

/** Gives a run the terminal: its questions, its progress, and Ctrl-C. */
export async function withTerminal(
  options: RunOptions,
  replay: (options: ReplayOptions) => Promise<Replayed>,
): Promise<Replayed> {
  const progress = await Progress.create();
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  const observer: Observer = {
    confirmNoSandbox,
    async confirmSpending(estimate) {
      note(estimateText(estimate, options.maxCost));
      if (!options.yes) await confirm('Go ahead?', '--yes');
    },
    progress: (done, total) => progress.update(done, total),
    note: (text) => progress.note(text),
  };
  // Once only, so that a second Ctrl-C ends the process at once.
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    return await replay({ ...options, observer, signal: interruption.signal });
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    progress.stop();
  }
}

export function confirmNoSandbox(problem: string): Promise<void> {
  note(`There is no sandbox for the hook: ${problem}`);
  return confirm('Run it without one, so that it can change your files and use the network?', '--no-sandbox');
}

export function assertFinished(replayed: Replayed): void {
  const { run, failure } = replayed;
  if (failure) throw new UserError([failure, ...faultTexts(replayed)].join('\n'));
  if (run.finishedAt === null) {
    throw new Interrupted(`Interrupted. Run ${run.id} keeps its verdicts; add --resume to the command to go on.`);
  }
}
