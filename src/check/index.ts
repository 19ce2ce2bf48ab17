import type { HookRequest } from '../hooks/request';
import { type CommandHook, type Hook, type HttpHook, isCommand } from '../hooks/types';
import { RunContext, type RunContextOptions } from '../replay/context';
import type { ReplayOptions } from '../replay/options';
import { chooseSandbox, NO_SANDBOX } from '../sandbox';
import { Scratch } from '../sandbox/scratch';
import type { Store } from '../store/database';
import { readSecrets } from '../workspace/disk/ignored-files';
import { distinct, failureFindings, hasNoFault, isInconclusive, speedFindings, warning } from './findings';
import { Harness, withoutFolders } from './harness';
import { checkLag } from './lag';
import { loopFindings } from './loop';
import { explainNoBlock } from './no-block';
import { atProjectTop, chooseStops, runProbes } from './probes';
import { scriptFindings, toolFindings } from './scripts';
import { findTargets } from './targets';
import type { Attempt, Check, Finding, HookCheck, Observed, Probe, Target } from './types';

export interface CheckHistory {
  store: Store;
  sources: string[];
  samples: boolean;
}

export type CheckOptions = Pick<ReplayOptions, 'sandbox' | 'allowNetwork' | 'env' | 'observer'>;

type ContextOptions = Omit<RunContextOptions, 'candidate'>;

/** A hook's own timeout may be ten minutes. Without --timeout, a call gets at most this long. */
const MAX_WAIT_MS = 30_000;
/** How a hook fails when one of its tools is missing. */
const EFFECTS_OF_MISSING_TOOL: Finding['kind'][] = ['crash', 'exit-1', 'no-such-file'];

/** Tries the hook that a request names, or else every Stop hook that applies in the current folder. Stores nothing. */
export async function checkHooks(history: CheckHistory, request: HookRequest, options: CheckOptions): Promise<Check> {
  const { store, sources, samples } = history;
  const scratch = new Scratch();
  try {
    const { targets, findings } = await findTargets(request, scratch);
    const sandbox = targets.some(({ hook }) => isCommand(hook)) ? await chooseSandbox(options) : NO_SANDBOX;
    const contextOptions = { ...options, store, sources, sandbox, stops: chooseStops(store, sources) };
    const maxWaitMs = request.timeout === undefined ? MAX_WAIT_MS : Number.POSITIVE_INFINITY;
    const hooks: HookCheck[] = [];
    // One at a time, so that no hook is slowed by another.
    for (const target of targets) {
      options.observer?.note?.(`Trying ${target.name}`);
      const { findings: found, observed } = await checkHook(target, contextOptions, maxWaitMs);
      const outcome = { ok: hasNoFault(found), inconclusive: isInconclusive(found) };
      hooks.push({ hook: target.name, settings: target.settings, ...outcome, findings: distinct(found), observed });
    }
    const all = [...findings, ...hooks.flatMap((hook) => hook.findings)];
    return { ok: hasNoFault(all), inconclusive: isInconclusive(all), samples, findings, hooks };
  } finally {
    await scratch.close();
  }
}

type HookOutcome = Pick<HookCheck, 'findings' | 'observed'>;

async function checkHook(
  { hook, candidate }: Target,
  options: ContextOptions,
  maxWaitMs: number,
): Promise<HookOutcome> {
  const canRun = hook.type === 'command' || (hook.type === 'http' && options.allowNetwork);
  if (!canRun) return { findings: [whyNotRun(hook)], observed: null };
  const probes = options.stops.map((stop): Probe => ({ stop: atProjectTop(stop, candidate.project) }));
  const stops = probes.flatMap(({ stop }) => [stop, atProjectTop(stop, candidate.base)]);
  const context = new RunContext({ ...options, candidate, stops });
  try {
    const harness = new Harness(context, { ...hook, timeoutMs: Math.min(hook.timeoutMs, maxWaitMs) });
    if (harness.todaysProject) context.mask.add(await readSecrets(harness.todaysProject));
    return await runChecks(harness, hook, probes);
  } finally {
    await context.close();
  }
}

/** Reports each fault once, by its cause and not by its effects. `hook` has the timeout of its settings. */
async function runChecks(harness: Harness, hook: CommandHook | HttpHook, probes: Probe[]): Promise<HookOutcome> {
  const loops = await runProbes(harness, probes);
  const { attempts } = harness;
  const firstCalls = attempts.filter(({ repeated }) => !repeated);
  const longest = loops.toSorted((one, other) => one.loop.blocks - other.loop.blocks).at(-1);
  const lag = await checkLag(harness, firstCalls);
  const observed: Observed = {
    verdicts: countVerdicts(firstCalls),
    invented: firstCalls.filter(({ probe }) => probe.invented).length,
    loop: longest?.loop ?? null,
    lag: lag.observed,
    slowestMs: Math.round(Math.max(...attempts.map(({ durationMs }) => durationMs))),
    timeoutMs: hook.timeoutMs,
    writes: withoutFolders([...harness.written]).sort(),
  };

  const projects = [harness.context.candidate.base, ...probes.map(({ stop }) => stop.project)];
  const scripts = hook.type === 'command' ? scriptFindings(hook, harness, projects) : [];
  if (scripts.length > 0) return { findings: scripts, observed };
  const isWaitedFor = hook.type === 'http' || !hook.async;
  const effects = [
    ...failureFindings(attempts),
    ...(longest ? loopFindings(longest.loop, longest.first) : []),
    ...lag.findings,
    ...(isWaitedFor ? speedFindings(attempts, hook, harness.hook.timeoutMs) : []),
  ];
  const tools = toolFindings(harness, { isHealthy: hasNoFault(effects) });
  const isExplainedByTool = ({ kind }: Finding) => !hasNoFault(tools) && EFFECTS_OF_MISSING_TOOL.includes(kind);
  const findings = [...tools, ...effects.filter((finding) => !isExplainedByTool(finding))];
  if (longest || !hasNoFault(findings) || (observed.verdicts.allow === 0 && isInconclusive(findings)))
    return { findings, observed };
  return { findings: [...findings, await explainNoBlock(harness, probes)], observed };
}

function whyNotRun({ type }: Hook): Finding {
  if (type === 'http') return warning('untried', 'An http hook needs the network.', 'Add --allow-network.');
  if (type === 'foreign') {
    const fix = 'Try it in a session, then run `stopscore audit`.';
    return warning('untried', 'Only a live client can run this type of hook.', fix);
  }
  const fix = 'Give its settings file to `stopscore replay`, with --sample 20.';
  return warning('untried', 'A model judges this hook, and a check spends no money.', fix);
}

function countVerdicts(attempts: Attempt[]): Observed['verdicts'] {
  const counts = { block: 0, allow: 0, error: 0, skipped: 0 };
  for (const { result } of attempts) counts[result.verdict] += 1;
  return counts;
}
