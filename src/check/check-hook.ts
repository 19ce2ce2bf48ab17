import type { Hook } from '../hooks/types';
import { scriptText } from '../sandbox/script-text';
import { Stage, type StageOptions } from '../sandbox/stage';
import { Bench } from './bench';
import { examine } from './examine';
import { distinct, hasNoFault, warning } from './findings';
import { placed } from './probes';
import type { Finding, HookCheck, Observed, Probe, Target } from './types';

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
