import { availableParallelism } from 'node:os';
import { isSecretName } from '../hooks/environment';
import { isCommand, isJudge } from '../hooks/types';
import { findSandbox, NO_SANDBOX } from '../sandbox';
import { fingerprintOf } from '../sandbox/fingerprint';
import { Stage, type StageOptions } from '../sandbox/stage';
import type { Sandbox } from '../sandbox/types';
import { UserError } from '../shared/errors';
import type { Stop } from '../shared/history';
import type { Run } from '../shared/runs';
import { finishRun } from '../store/runs';
import { GateSeen, Trial } from '../workspace/gate-detection/trial';
import { tripwiresWork } from '../workspace/gate-detection/tripwires';
import { readsLikeGate } from '../workspace/gate-detection/wording';
import { Judges } from './judges';
import { HookBroken, type Ledger } from './ledger';
import type { Replayed, ReplayOptions } from './options';
import { playStops } from './play';
import { StopRunner } from './stop-runner';

export interface Work extends Pick<StageOptions, 'store' | 'sources' | 'candidate' | 'stops'> {
  /** The stops that need no new verdict, if the hook has this fingerprint. */
  done?(fingerprint: string): { has(id: string): boolean } | undefined;
}

/** Called once the user has agreed to everything, so that a refusal leaves no run behind. */
export type OpenLedger = (fingerprint: string, workspace: Run['workspace']) => Ledger;

/** Judges and servers keep no core busy. */
const REMOTE_JOBS = 4;

/** Takes a run from its questions to its last verdict. */
export async function perform(work: Work, options: ReplayOptions, openLedger: OpenLedger): Promise<Replayed> {
  const { candidate, stops } = work;
  const { observer = {} } = options;
  const sandbox = candidate.hooks.some(isCommand) ? await chooseSandbox(options) : NO_SANDBOX;
  const stage = new Stage({ ...work, sandbox, allowNetwork: options.allowNetwork, env: options.env });
  try {
    const withheld = Object.keys(candidate.env).filter((name) => isSecretName(name) && !(name in stage.env));
    if (withheld.length > 0 && candidate.hooks.some(isCommand)) {
      observer.note?.(`The hook does not get the secret ${withheld.join(', ')}; --env NAME passes one on.`);
    }
    const fingerprint = fingerprintOf(stage, stops);
    const judges = candidate.hooks.some(isJudge) ? new Judges(stage, options.maxCost) : undefined;
    const done = work.done?.(fingerprint);
    const estimate = judges?.estimate(stops.filter(({ id }) => !done?.has(id)));
    if (estimate?.calls) await observer.confirmSpending?.(estimate);

    const choice = chooseWorkspace(stage, stops, options);
    const ledger = openLedger(fingerprint, choice.workspace ?? 'empty');
    const ending = await playAll(stage, stops, ledger, { ...options, ...choice, judges });
    const finishedAt = ledger.done >= stops.length ? finishRun(work.store, ledger.run.id) : null;
    const repeated = stops
      .filter(({ stopHookActive }) => stopHookActive)
      .map(({ id }) => ledger.results.get(id)?.verdict);
    const count = (...verdicts: unknown[]) => repeated.filter((verdict) => verdicts.includes(verdict)).length;
    const repeats = { stops: count('block', 'allow'), blocked: count('block') };
    return { run: { ...ledger.run, finishedAt }, ...ending, faults: ledger.faults(), repeats, spent: judges?.spent };
  } finally {
    await stage.close();
  }
}

/** The system's sandbox, unless the user does without one. */
export async function chooseSandbox({ sandbox: wanted, observer }: ReplayOptions): Promise<Sandbox> {
  if (wanted === false && process.platform !== 'win32') return NO_SANDBOX;
  const sandbox = findSandbox();
  if (!('problem' in sandbox)) return sandbox;
  if (!observer?.confirmNoSandbox) throw new UserError(`There is no sandbox for the hook: ${sandbox.problem}`);
  await observer.confirmNoSandbox(sandbox.problem);
  return NO_SANDBOX;
}

/** With no workspace, a trial will tell. */
function chooseWorkspace(stage: Stage, stops: Stop[], { workspace }: ReplayOptions) {
  const { hooks } = stage.candidate;
  const choice = (chosen: Run['workspace'] | undefined, reason: string) => ({ workspace: chosen, reason });
  if (workspace) return choice(workspace, 'you asked for it');
  if (hooks.some(({ type }) => type === 'agent')) return choice('rebuild', 'an agent reads the project');
  if (!hooks.some(isCommand)) return choice('empty', 'the hook gets only text');
  if (tripwiresWork(stage.scratch.folder('probe'))) return choice(undefined, 'the hook never looked into the project');
  const isGate = stage.pinned.length > 0 || stops.some(({ project }) => readsLikeGate(stage.ownFiles(project).source));
  const blind = 'this file system does not show what a hook looks at';
  return choice(isGate ? 'rebuild' : 'empty', `${blind}, and its text ${isGate ? 'names' : 'names no'} project tools`);
}

async function playAll(
  stage: Stage,
  stops: Stop[],
  ledger: Ledger,
  options: ReplayOptions & { reason: string; judges?: Judges },
): Promise<Pick<Replayed, 'failure' | 'workspaceReason'>> {
  const { observer, signal = new AbortController().signal } = options;
  const cores = availableParallelism();
  const play = {
    stage,
    ledger,
    runner: new StopRunner(stage, options.judges),
    jobs: options.jobs ?? (stage.candidate.hooks.some(isCommand) ? cores : REMOTE_JOBS),
    onProgress: () => observer?.progress?.(ledger.done, stops.length),
  };
  const isOpen = !options.workspace && ledger.run.workspace === 'empty';
  let workspaceReason = options.workspace || isOpen ? options.reason : 'the hook looks into the project';
  try {
    play.onProgress();
    await playStops({ ...play, trial: isOpen ? new Trial(stage) : undefined }, stops, signal).catch((error) => {
      if (!(error instanceof GateSeen)) throw error;
      workspaceReason = error.message;
      observer?.note?.(`The hook is a gate (${error.message}), so the project is rebuilt for each stop.`);
      ledger.restartAsGate();
      play.onProgress();
      return playStops(play, stops, signal);
    });
    ledger.assertHookWorks();
  } catch (error) {
    if (error instanceof HookBroken) return { workspaceReason, failure: error.message };
    if (!signal.aborted) throw error;
  } finally {
    ledger.save();
  }
  return { workspaceReason };
}
