import type { SingleBar } from 'cli-progress';
import { formatCount, formatDuration, plural } from '../render/format';
import { note } from './output';

/** A run that will take longer than this is announced, once its pace has been measured for `PACE_SEEN_MS`. */
const LONG_RUN_MS = 60_000;
const PACE_SEEN_MS = 2000;

/** A bar with the time left on a terminal, and anywhere a warning of a long run. */
export class Progress {
  private start = { time: 0, done: Number.POSITIVE_INFINITY };
  private announced = false;
  private shown = false;

  /** With `hint: false` it does not suggest --sample. */
  static async create({ hint = true } = {}): Promise<Progress> {
    if (!process.stderr.isTTY) return new Progress(hint);
    const { SingleBar } = await import('cli-progress');
    const style = { barCompleteChar: '█', barIncompleteChar: '░', barsize: 24, linewrap: true, fps: 5 };
    return new Progress(hint, new SingleBar({ ...style, format: '{bar} {count}{left}', clearOnComplete: true }));
  }

  private constructor(
    private readonly hint: boolean,
    private readonly bar?: SingleBar,
  ) {}

  update(done: number, total: number): void {
    const now = performance.now();
    if (done === 0 || done < this.start.done) this.start = { time: now, done };
    const [elapsed, advance] = [now - this.start.time, done - this.start.done];
    const left = advance > 0 ? (elapsed / advance) * (total - done) : 0;
    if (!this.announced && elapsed > PACE_SEEN_MS && left > LONG_RUN_MS) {
      this.announced = true;
      const sample = Math.max(1, Math.floor((advance / elapsed) * LONG_RUN_MS));
      this.note(
        `At this pace the ${plural(total, 'stop')} will take about ${formatDuration(elapsed + left)}. ` +
          `Ctrl-C keeps what is done${this.hint ? `; --sample ${sample} would take about a minute` : ''}.`,
      );
    }
    const labels = {
      count: `${formatCount(done)} of ${plural(total, 'stop')}`,
      left: left >= 1000 ? `, ${formatDuration(Math.round(left / 1000) * 1000)} left` : '',
    };
    if (this.shown) this.bar?.update(done, labels);
    else this.bar?.start(total, done, labels);
    this.shown = true;
  }

  /** The bar comes back below it with the next update. */
  note(text: string): void {
    this.stop();
    note(text);
  }

  stop(): void {
    if (this.shown) this.bar?.stop();
    this.shown = false;
  }
}
