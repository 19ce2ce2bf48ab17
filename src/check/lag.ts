import { setTimeout } from 'node:timers/promises';
import type { Verdict } from '../shared/runs';
import type { Bench, Visit } from './bench';
import { fault } from './findings';
import type { Attempt, Finding, Observed } from './types';

/** About how long after the start of a hook the client writes the final message. */
const ARRIVAL_MS = 100;
const WAITS = /sleep|setTimeout|Atomics\.wait/i;
/** A hook that goes by chance or by the clock changes its verdict without any lag, but not this many times in step. */
const CONFIRMATIONS = 4;
const STOPS_OF_A_VERDICT = 3;
const BUDGET_MS = 3000;

/** Tries some stops again without their final message in the transcript, which is how a hook mostly finds it live. */
export async function tryLag(bench: Bench, firsts: Attempt[]): Promise<{ lag: Observed['lag']; findings: Finding[] }> {
  const answered = firsts.filter(({ probe, result }) => result && probe.stop.message);
  // The real checks may be slow, so today's project serves only where the stand-in does not.
  const usable = answered.filter(({ probe }) => probe.today === answered[0]?.probe.today);
  const chosen = (['block', 'allow'] as const).flatMap((verdict) =>
    usable.filter(({ reading }) => reading.verdict === verdict).slice(0, STOPS_OF_A_VERDICT),
  );
  const started = performance.now();
  let stops = 0;
  for (const attempt of chosen) {
    if (performance.now() - started > BUDGET_MS) break;
    const changedTo = await changeAt(bench, attempt);
    stops += 1;
    if (changedTo) return { lag: { stops, changes: true }, findings: [lagFault(attempt, changedTo)] };
  }
  return { lag: { stops, changes: false }, findings: [] };
}

function lagFault(attempt: Attempt, changedTo: Verdict): Finding {
  const cause =
    `Its verdict changes from ${attempt.reading.verdict} to ${changedTo} when the transcript lags by one message. ` +
    'Live, the final message is usually not on disk yet when a hook starts.';
  const fix = 'Read last_assistant_message from stdin, not the end of the transcript.';
  return { ...fault('transcript-lag', cause, fix, attempt), output: undefined };
}

async function changeAt(bench: Bench, { probe, reading }: Attempt): Promise<Verdict | undefined> {
  const verdictWhen = (arrange: (visit: Visit) => Promise<void>, meanwhile?: (visit: Visit) => Promise<void>) =>
    bench.visit(probe, async (visit) => {
      await arrange(visit);
      const [call] = await Promise.all([visit.call(), meanwhile?.(visit)]);
      return call.reading.verdict;
    });
  const lag = (visit: Visit) => visit.lag();
  const catchUp = (visit: Visit) => visit.catchUp();

  const lagging = await verdictWhen(lag);
  if (lagging === reading.verdict) return undefined;
  for (let round = 0; round < CONFIRMATIONS; round += 1) {
    if ((await verdictWhen(catchUp)) !== reading.verdict || (await verdictWhen(lag)) !== lagging) return undefined;
  }
  if (!WAITS.test(bench.source)) return lagging;
  const late = await verdictWhen(lag, (visit) => setTimeout(ARRIVAL_MS, visit).then(catchUp));
  return late === reading.verdict ? undefined : lagging;
}
