import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Bench, GIB } from './bench';
import { SessionWriter, type Shape } from './generate';

const SCOREBOARD = ['scoreboard', '--all'];
const TINY_FILES: Shape = { sessions: 20_000, stopsEach: 1, calls: 1, resultBytes: 200 };

/** The scoreboard beside ccusage's weekly report. `--all` classifies every stop, the default twelve weeks, and `ingest` none. */
export function ingest(bench: Bench): void {
  const cold = (work: string, input: string, target: number) => {
    const contenders = [bench.cold(input, ...SCOREBOARD), bench.cold(input, 'scoreboard'), bench.cold(input, 'ingest')];
    bench.compare(`${work}, empty database`, contenders, bench.ccusage(input), { target });
  };
  const input = bench.history(GIB);
  cold('1 GiB', input, 0.6);
  const warm = [bench.stopscore(input, ...SCOREBOARD), bench.stopscore(input, 'scoreboard')];
  bench.compare('1 GiB, nothing new', warm, bench.ccusage(input), { target: 0.08 });
  cold('2 GiB', bench.history(2 * GIB), 0.5);
  cold('The transcripts as they are', bench.history(), 1);
  cold('20,000 tiny files', bench.generated(TINY_FILES), 3);
}

export function shapes(bench: Bench): void {
  const single = bench.history(500e6, { oneFile: true });
  const writer = new SessionWriter('/home/dev/shop', 0);
  function prepare(): void {
    writer.user('keep going');
    writer.tool('Read', 'const total = 0;');
    writer.assistant({ type: 'text', text: 'Shall I add the tests?' }, 'end_turn');
    appendFileSync(join(single, 'projects/all/all.jsonl'), writer.take());
  }
  const appended = { ...bench.stopscore(single, ...SCOREBOARD), prepare };
  bench.compare('Four lines appended to a 500 MB file', [appended], bench.ccusage(single), { target: 0.1 });

  const inputs: Record<string, string> = {
    'One 750 MB file': bench.history(750e6, { oneFile: true }),
    'Lines of 6 MB, 720 MB in all': bench.generated({ sessions: 20, stopsEach: 3, calls: 2, resultBytes: 3e6 }),
    'Japanese text, 500 MB': bench.generated({
      sessions: 300,
      stopsEach: 13,
      calls: 14,
      resultBytes: 3600,
      filler: 'カートは各行を丸めてから合計します。テストも追加しました。\n',
    }),
  };
  for (const [work, input] of Object.entries(inputs)) {
    bench.compare(work, [bench.cold(input, ...SCOREBOARD)], bench.ccusage(input));
  }
}

export function scaling(bench: Bench): void {
  const tenfold = (work: string, small: string, large: string) =>
    bench.compare(
      work,
      [bench.cold(large, ...SCOREBOARD)],
      { ...bench.cold(small, ...SCOREBOARD), name: 'a tenth' },
      { target: 11, runs: 3 },
    );
  const lean = (sessions: number, stopsEach: number): Shape => ({ sessions, stopsEach, calls: 1, resultBytes: 200 });

  tenfold('20,000 files', bench.generated(lean(2000, 1)), bench.generated(lean(20_000, 1)));
  tenfold('50,000 stops in one session', bench.generated(lean(1, 5000)), bench.generated(lean(1, 50_000)));
  tenfold('10 GiB', bench.history(GIB), bench.history(10 * GIB));
}
