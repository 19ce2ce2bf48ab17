import { setTimeout } from 'node:timers/promises';
import type { Verdict } from '../shared/runs';
import { fault } from './findings';
import type { Harness, ProbeSession } from './harness';
import type { Attempt, Finding, Observed } from './types';

/** About how long after the start of a hook the client writes the final message. */
const ARRIVAL_MS = 100;
const WAITS = /sleep|setTimeout|Atomics\.wait/i;
/** A verdict may also change by chance or with the clock, so a change counts only if it repeats this often. */
const CONFIRMATIONS = 4;
const STOPS_OF_A_VERDICT = 3;
const BUDGET_MS = 3000;

/** Tries some stops again without their final message in the transcript. Live, that message is usually written late. */
export async function checkLag(
  harness: Harness,
  firstCalls: Attempt[],
): Promise<{ observed: Observed['lag']; findings: Finding[] }> {
  const answered = firstCalls.filter(({ probe, process }) => process && probe.stop.message);
  // The real project's checks may be slow, so it is used only if the hook could not run in the stand-in.
  const usable = answered.filter(({ probe }) => probe.today === answered[0]?.probe.today);
  const chosen = (['block', 'allow'] as const).flatMap((verdict) =>
    usable.filter(({ result }) => result.verdict === verdict).slice(0, STOPS_OF_A_VERDICT),
  );
  const started = performance.now();
  let stops = 0;
  for (const attempt of chosen) {
    if (performance.now() - started > BUDGET_MS) break;
    const changedTo = await changeAt(harness, attempt);
    stops += 1;
    if (changedTo) return { observed: { stops, changes: true }, findings: [lagFault(attempt, changedTo)] };
  }
  return { observed: { stops, changes: false }, findings: [] };
}

function lagFault(attempt: Attempt, changedTo: Verdict): Finding {
  const cause =
    `Its verdict changes from ${attempt.result.verdict} to ${changedTo} when the transcript lags by one message. ` +
    'Live, the final message is usually not on disk yet when a hook starts.';
  const fix = 'Read last_assistant_message from stdin, not the end of the transcript.';
  return { ...fault('transcript-lag', cause, fix, attempt), output: undefined };
}

async function changeAt(harness: Harness, { probe, result }: Attempt): Promise<Verdict | undefined> {
  const verdictWhen = (
    arrange: (session: ProbeSession) => Promise<void>,
    meanwhile?: (session: ProbeSession) => Promise<void>,
  ) =>
    harness.withSession(probe, async (session) => {
      await arrange(session);
      const [call] = await Promise.all([session.call(), meanwhile?.(session)]);
      return call.result.verdict;
    });
  const lag = (session: ProbeSession) => session.endBeforeMessage();
  const catchUp = (session: ProbeSession) => session.endWithMessage();

  const lagging = await verdictWhen(lag);
  if (lagging === result.verdict) return undefined;
  for (let round = 0; round < CONFIRMATIONS; round += 1) {
    if ((await verdictWhen(catchUp)) !== result.verdict || (await verdictWhen(lag)) !== lagging) return undefined;
  }
  if (!WAITS.test(harness.code)) return lagging;
  const late = await verdictWhen(lag, (session) => setTimeout(ARRIVAL_MS, session).then(catchUp));
  return late === result.verdict ? undefined : lagging;
}
