import type { CommandHook, Hook, HttpHook } from '../../hooks/types';
import { Stage, type StageOptions } from '../stage';
import { Bench, withoutFolders } from './bench';
import { failureFindings, speedFindings } from './failures';
import { distinct, hasNoFault, warning } from './findings';
import { tryLag } from './lag';
import { loopFindings } from './loop';
import { placed } from './probes';
import { accessTo } from './projects';
import { scriptText } from './script-text';
import { scriptFindings } from './scripts';
import { Survey } from './survey';
import { toolFindings } from './tools';
import type { Attempt, Finding, HookCheck, Observed, Probe, Target } from './types';

/** A hook's own timeout may be ten minutes, which nobody wants to wait for here. */
const PATIENCE_MS = 30_000;

type Setting = Omit<StageOptions, 'candidate'>;

/** Tries one hook in every way. A `patient` check gives each call its whole timeout. */
export async function checkHook(
  target: Target,
  setting: Setting,
  { patient }: { patient: boolean },
): Promise<HookCheck> {
  const { name, settings, hook, candidate } = target;
  const toCheck = (findings: Finding[], observed: Observed | null) => ({
    hook: name,
    settings,
    ok: hasNoFault(findings),
    findings: distinct(findings),
    observed,
  });
  if (hook.type !== 'command' && !(hook.type === 'http' && setting.allowNetwork)) return toCheck([untried(hook)], null);

  const real = setting.stops.map((stop): Probe => ({ stop: placed(stop, candidate.project) }));
  const stops = real.flatMap(({ stop }) => [stop, placed(stop, candidate.base)]);
  const stage = new Stage({ ...setting, candidate, stops });
  try {
    const timeoutMs = patient ? hook.timeoutMs : Math.min(hook.timeoutMs, PATIENCE_MS);
    const { source, doubtful } = stage.ownFiles(candidate.base);
    const bench = new Bench(
      stage,
      { ...hook, timeoutMs },
      [source, ...doubtful.map(({ from }) => scriptText(from))].join('\n'),
    );
    const { findings, observed } = await examine(bench, hook, real);
    return toCheck(findings, observed);
  } finally {
    await stage.close();
  }
}

async function examine(bench: Bench, hook: CommandHook | HttpHook, real: Probe[]) {
  const { attempts, stage } = bench;
  const { base } = stage.candidate;
  const survey = new Survey(bench, hook.type === 'command' && accessTo(stage, base) ? base : undefined);
  await survey.run(real);
  const firsts = attempts.filter(({ repeated }) => !repeated);
  const longest = survey.loops.toSorted((one, other) => one.loop.blocks - other.loop.blocks).at(-1);
  const lagged = await tryLag(bench, firsts);

  const projects = [base, ...real.map(({ stop }) => stop.project)];
  const scripts = hook.type === 'command' ? scriptFindings(hook, projects, attempts) : [];
  const tools = toolFindings(bench);
  // A broken script fails in many ways, and a missing tool in some. Each is told once, by its cause.
  const failures = failureFindings(attempts).filter(
    ({ kind }) => hasNoFault(tools) || !['crash', 'exit-1', 'no-such-file'].includes(kind),
  );
  const findings =
    scripts.length > 0
      ? scripts
      : [
          ...tools,
          ...failures,
          ...(longest ? loopFindings(longest.loop, longest.first) : []),
          ...lagged.findings,
          ...('async' in hook && hook.async ? [] : speedFindings(attempts, hook, bench.hook.timeoutMs)),
        ];
  if (!longest && hasNoFault(findings) && findings.every(({ kind }) => kind !== 'untried'))
    findings.push(NEVER_BLOCKED);
  const observed: Observed = {
    verdicts: countVerdicts(firsts),
    invented: firsts.filter(({ probe }) => probe.invented).length,
    loop: longest?.loop ?? null,
    lag: lagged.lag,
    slowestMs: Math.round(Math.max(...attempts.map(({ durationMs }) => durationMs))),
    timeoutMs: hook.timeoutMs,
    writes: withoutFolders([...bench.written]).sort(),
  };
  return { findings, observed };
}

const NEVER_BLOCKED = warning(
  'untried',
  'It never blocked, so the loop could not be tried. That is fine for a hook that only notifies or logs.',
  'If it should block, check it while the project gives it reason to, or with --from on a session in which it would.',
);

function countVerdicts(attempts: Attempt[]): Observed['verdicts'] {
  const counts = { block: 0, allow: 0, error: 0, skipped: 0 };
  for (const { reading } of attempts) counts[reading.verdict] += 1;
  return counts;
}

function untried({ type }: Hook): Finding {
  if (type === 'http') return warning('untried', 'An http hook needs the network.', 'Add --allow-network.');
  if (type === 'foreign')
    return warning(
      'untried',
      'Only a live client can run this type of hook.',
      'Try it in a session, then run `stopscore audit`.',
    );
  return warning(
    'untried',
    'A model judges this hook, and a check spends no money.',
    'Give its settings file to `stopscore replay`, with --sample 20.',
  );
}
