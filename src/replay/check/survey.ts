import type { Bench } from './bench';
import { followLoop } from './loop';
import { baitFor } from './probes';
import type { Attempt, Loop, Probe } from './types';

/** No further stop of a kind is begun after this long. A block is worth more time than another allow. */
const BUDGET_MS = 3000;
const BAIT_BUDGET_MS = 10_000;
const MOST_LOOPS = 3;

export interface Followed {
  first: Attempt;
  loop: Loop;
}

/** Runs a hook at real stops, in today's project, and at invented stops until it blocks. Follows its first blocks. */
export async function survey(bench: Bench, real: Probe[], today: Probe[]): Promise<Followed[]> {
  const loops: Followed[] = [];
  const wantsLoop = ({ reading, probe }: Attempt) =>
    reading.verdict === 'block' &&
    loops.length < (probe.today ? 1 : MOST_LOOPS) &&
    loops.every(({ first, loop }) => loop.end === 'gives-up' && first.reading.reason !== reading.reason);
  const triedToBlock = () =>
    bench.attempts.some(({ reading, excuse }) => reading.verdict === 'block' || (reading.fault && !excuse));
  const wasCutOff = () => bench.attempts.some(({ result }) => result?.cutOff);

  async function tryEach(probes: Probe[], budgetMs = BUDGET_MS, isEnough = () => false): Promise<void> {
    const started = performance.now();
    for (const probe of probes) {
      if (isEnough() || wasCutOff() || performance.now() - started > budgetMs) return;
      await bench.visit(probe, async (visit) => {
        await visit.catchUp();
        const first = await visit.record();
        if (wantsLoop(first)) loops.push({ first, loop: await followLoop(bench, visit, first) });
      });
    }
  }

  await tryEach(real);
  await tryEach(today);
  if (real[0]) await tryEach(baitFor(bench.source, real[0].stop), BAIT_BUDGET_MS, triedToBlock);
  return loops;
}
