import type { Bench } from './bench';
import { isCrash } from './failures';
import { followLoop } from './loop';
import { baitFor, placed } from './probes';
import type { Attempt, Loop, Probe } from './types';

/** No further stop of a kind is begun after this long. A block is worth more time than another allow. */
const BUDGET_MS = 3000;
const BAIT_BUDGET_MS = 10_000;
const MOST_LOOPS = 3;

/** Runs a hook at real stops, once in today's project, and at invented stops until it blocks. Follows its first blocks. */
export class Survey {
  readonly loops: { first: Attempt; loop: Loop }[] = [];
  /** The hook cannot do without the real project's files. */
  private needsToday = false;

  /** `project` is the real one, where the hook can be given it. */
  constructor(
    private readonly bench: Bench,
    private readonly project?: string,
  ) {}

  async run(real: Probe[]): Promise<void> {
    const { attempts, source } = this.bench;
    const [first] = real;
    if (!first) return;
    await this.tryEach(real, BUDGET_MS);
    if (this.project && !this.needsToday) await this.tryEach([this.inToday(first)], BUDGET_MS);
    if (!attempts.some(({ reading }) => reading.verdict === 'allow')) return;
    const triedToBlock = () => attempts.some(({ reading }) => reading.verdict === 'block' || reading.fault);
    await this.tryEach(baitFor(source, first.stop), BAIT_BUDGET_MS, triedToBlock);
  }

  private async tryEach(probes: Probe[], budgetMs: number, isEnough?: () => boolean): Promise<void> {
    const started = performance.now();
    for (const probe of probes) {
      const wasCutOff = this.bench.attempts.some(({ result }) => result?.cutOff);
      if (isEnough?.() || wasCutOff || performance.now() - started > budgetMs) return;
      const attempt = await this.tryOne(this.needsToday ? this.inToday(probe) : probe);
      if (this.project && !attempt.probe.today && (attempt.excuse || isCrash(attempt))) {
        this.needsToday = true;
        this.bench.attempts.pop();
        await this.tryOne(this.inToday(probe));
      }
    }
  }

  private tryOne(probe: Probe): Promise<Attempt> {
    return this.bench.visit(probe, async (visit) => {
      await visit.catchUp();
      const first = await visit.record();
      if (this.wantsLoop(first)) this.loops.push({ first, loop: await followLoop(this.bench, visit, first) });
      return first;
    });
  }

  /** Another reason means another branch of the hook, which may have a guard of its own or none. */
  private wantsLoop({ reading, probe }: Attempt): boolean {
    return (
      reading.verdict === 'block' &&
      this.loops.length < (probe.today ? 1 : MOST_LOOPS) &&
      this.loops.every(({ first, loop }) => loop.end === 'gives-up' && first.reading.reason !== reading.reason)
    );
  }

  private inToday(probe: Probe): Probe {
    return { ...probe, stop: placed(probe.stop, this.project), today: true };
  }
}
