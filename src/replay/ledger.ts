import { FAULTS, type Fault } from '../hooks/faults';
import type { Stop } from '../shared/history';
import type { Outcome, Run } from '../shared/runs';
import type { Store } from '../store/database';
import { markStateful, restartAsGate, saveOutcomes } from '../store/runs';
import type { LostVerdicts } from './options';
import type { StopResult } from './stop-runner';

const SAVE_EVERY_MS = 500;
/** A hook that fails this often before its first verdict is broken. */
const FIRST_STOPS = 10;

/** The hook failed on all of its first stops. */
export class HookBroken extends Error {}

/** Keeps a run's outcomes, and saves them in batches: each transaction costs as much as a quick hook does. */
export class Ledger {
  readonly results = new Map<string, StopResult>();
  private readonly unsaved = new Map<string, Outcome>();
  private savedAt = 0;
  private timer?: NodeJS.Timeout;
  private errorsFirst = 0;
  private anyVerdict = false;

  /** `kept` holds the outcomes of an earlier go at the same run. */
  constructor(
    private readonly store: Store,
    readonly run: Run,
    readonly kept: Map<string, Outcome>,
    public stateful: boolean,
  ) {}

  get done(): number {
    return this.kept.size + this.results.size;
  }

  /** Throws `HookBroken`. */
  record(stop: Stop, result: StopResult): void {
    const isNew = !this.results.has(stop.id);
    this.results.set(stop.id, result);
    this.unsaved.set(stop.id, result);
    if (performance.now() - this.savedAt > SAVE_EVERY_MS) this.save();
    else this.timer ??= setTimeout(() => this.saveIfPossible(), SAVE_EVERY_MS);
    this.anyVerdict ||= result.verdict === 'block' || result.verdict === 'allow';
    if (isNew && result.verdict === 'error') this.errorsFirst += 1;
    if (this.errorsFirst >= FIRST_STOPS) this.assertHookWorks();
  }

  assertHookWorks(): void {
    if (this.anyVerdict || this.kept.size > 0 || this.errorsFirst === 0) return;
    const first = [...this.results.values()].find(({ verdict }) => verdict === 'error');
    const where = this.errorsFirst === 1 ? 'its only stop' : `all of its first ${this.errorsFirst} stops`;
    throw new HookBroken(`The hook failed on ${where}. ${first?.reason}`);
  }

  noteState(): void {
    this.stateful = true;
    markStateful(this.store, this.run.id);
  }

  /** Discards every verdict so far, since they came from empty folders. */
  restartAsGate(): void {
    for (const outcomes of [this.results, this.unsaved, this.kept]) outcomes.clear();
    this.errorsFirst = 0;
    this.anyVerdict = false;
    this.run.workspace = 'rebuild';
    restartAsGate(this.store, this.run.id);
  }

  faults(): LostVerdicts[] {
    const counts = new Map<Fault, number>();
    for (const { fault } of this.results.values()) if (fault) counts.set(fault, (counts.get(fault) ?? 0) + 1);
    return [...counts].map(([kind, stops]) => ({ kind, stops, ...FAULTS[kind] }));
  }

  save(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.unsaved.size > 0) saveOutcomes(this.store, this.run.id, this.unsaved);
    this.unsaved.clear();
    this.savedAt = performance.now();
  }

  /** A timer has nobody to throw to. The next save meets the same failure and reports it. */
  private saveIfPossible(): void {
    try {
      this.save();
    } catch {}
  }
}
