import { FAULTS, type Fault } from '../hooks/faults';
import type { Outcome, Run } from '../shared/runs';
import type { Store } from '../store/database';
import { markStateful, restartAsGate, saveOutcomes, setWorkspace } from '../store/runs';
import type { LostVerdicts } from './options';

const SAVE_EVERY_MS = 1000;
/** A hook that fails this often before its first verdict is broken. */
const FIRST_STOPS = 10;

export interface StopResult extends Outcome {
  fault?: Fault;
}

/** The hook failed on all of its first stops. */
export class HookBroken extends Error {}

/** Stores a run's outcomes in batches, since one transaction takes as long as a quick hook does. */
export class OutcomeWriter {
  readonly results = new Map<string, StopResult>();
  private readonly unsaved = new Map<string, Outcome>();
  private savedAt = 0;
  private timer?: NodeJS.Timeout;
  private errors = 0;
  private hasVerdict = false;

  /** `kept` holds the outcomes that the run had before it was resumed. */
  constructor(
    private readonly store: Store,
    readonly run: Run,
    readonly kept = new Map<string, Outcome>(),
    public stateful = false,
  ) {}

  get done(): number {
    return this.kept.size + this.results.size;
  }

  /** A later result for the same stop replaces the earlier one. Throws `HookBroken`. */
  record(stopId: string, result: StopResult): void {
    if (this.kept.has(stopId)) return;
    if (result.verdict === 'error' && this.results.get(stopId)?.verdict !== 'error') this.errors += 1;
    this.hasVerdict ||= result.verdict === 'block' || result.verdict === 'allow';
    this.results.set(stopId, result);
    this.unsaved.set(stopId, result);
    if (performance.now() - this.savedAt > SAVE_EVERY_MS) this.save();
    else this.timer ??= setTimeout(() => this.saveFromTimer(), SAVE_EVERY_MS);
    if (this.errors >= FIRST_STOPS) this.assertHookWorks();
  }

  assertHookWorks(): void {
    if (this.hasVerdict || this.kept.size > 0 || this.errors === 0) return;
    const first = [...this.results.values()].find(({ verdict }) => verdict === 'error');
    const where = this.errors === 1 ? 'its only stop' : `all of its first ${this.errors} stops`;
    throw new HookBroken(`The hook failed on ${where}. ${first?.reason}`);
  }

  noteState(): void {
    this.stateful = true;
    markStateful(this.store, this.run.id);
  }

  /** Discards every verdict so far, since they came from empty folders. */
  restartAsGate(): void {
    for (const outcomes of [this.results, this.unsaved, this.kept]) outcomes.clear();
    this.errors = 0;
    this.hasVerdict = false;
    this.run.workspace = 'rebuild';
    restartAsGate(this.store, this.run.id);
  }

  /** No project could be rebuilt, so all verdicts come from empty folders after all. */
  noteEmptyWorkspace(): void {
    this.run.workspace = 'empty';
    setWorkspace(this.store, this.run.id, 'empty');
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

  private saveFromTimer(): void {
    try {
      this.save();
    } catch {
      // Nothing could catch an error here. The next save meets the same failure and reports it.
    }
  }
}
