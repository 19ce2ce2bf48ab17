import type { CommandHook, HttpHook } from '../hooks/types';
import { type Bench, withoutFolders } from './bench';
import { failureFindings, speedFindings } from './failures';
import { hasNoFault, warning } from './findings';
import { tryLag } from './lag';
import { loopFindings } from './loop';
import { accessTo } from './projects';
import { scriptFindings } from './scripts';
import { Survey } from './survey';
import { toolFindings } from './tools';
import type { Attempt, Finding, Observed, Probe } from './types';

/** The ways in which a hook fails when a tool of its is missing. */
const SYMPTOMS: Finding['kind'][] = ['crash', 'exit-1', 'no-such-file'];

/** Runs all the trials of a hook, and tells each fault once, by its cause. `hook` has the timeout of its settings. */
export async function examine(
  bench: Bench,
  hook: CommandHook | HttpHook,
  real: Probe[],
): Promise<{ findings: Finding[]; observed: Observed }> {
  const { attempts, stage } = bench;
  const { base } = stage.candidate;
  const survey = new Survey(bench, hook.type === 'command' && accessTo(stage, base) ? base : undefined);
  await survey.run(real);
  const firsts = attempts.filter(({ repeated }) => !repeated);
  const longest = survey.loops.toSorted((one, other) => one.loop.blocks - other.loop.blocks).at(-1);
  const lagged = await tryLag(bench, firsts);
  const observed: Observed = {
    verdicts: countVerdicts(firsts),
    invented: firsts.filter(({ probe }) => probe.invented).length,
    loop: longest?.loop ?? null,
    lag: lagged.lag,
    slowestMs: Math.round(Math.max(...attempts.map(({ durationMs }) => durationMs))),
    timeoutMs: hook.timeoutMs,
    writes: withoutFolders([...bench.written]).sort(),
  };

  const projects = [base, ...real.map(({ stop }) => stop.project)];
  const scripts = hook.type === 'command' ? scriptFindings(hook, projects, attempts) : [];
  if (scripts.length > 0) return { findings: scripts, observed };
  const tools = toolFindings(bench);
  const isWaitedFor = hook.type === 'http' || !hook.async;
  const findings = [
    ...tools,
    ...failureFindings(attempts).filter(({ kind }) => hasNoFault(tools) || !SYMPTOMS.includes(kind)),
    ...(longest ? loopFindings(longest.loop, longest.first) : []),
    ...lagged.findings,
    ...(isWaitedFor ? speedFindings(attempts, hook, bench.hook.timeoutMs) : []),
  ];
  const isExplained = findings.some(({ severity, kind }) => severity === 'fault' || kind === 'untried');
  return { findings: longest || isExplained ? findings : [...findings, neverBlocked()], observed };
}

function neverBlocked(): Finding {
  return warning(
    'untried',
    'It never blocked, so the loop could not be tried. That is fine for a hook that only notifies or logs.',
    'If it should block, check it while the project gives it reason to, or with --from on a session in which it would.',
  );
}

function countVerdicts(attempts: Attempt[]): Observed['verdicts'] {
  const counts = { block: 0, allow: 0, error: 0, skipped: 0 };
  for (const { reading } of attempts) counts[reading.verdict] += 1;
  return counts;
}
