import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, renameSync, rmSync } from 'node:fs';
import { basename, isAbsolute, join } from 'node:path';
import { packagePath } from '../src/shared/files';
import { generate, type Shape } from './generate';
import { type Contender, measure, type Timing } from './measure';
import { multiply } from './multiply';

export const GIB = 2 ** 30;
/** The most memory that any command should take. */
const MAX_PEAK_MB = 300;
const CCUSAGE = 'ccusage@20.0.24';
/** About as many bytes to a stop as real transcripts have. */
const TYPICAL: Shape = { sessions: 140, stopsEach: 13, calls: 14, resultBytes: 3600 };

export const BARE_NODE: Contender = { name: 'a bare Node', command: [process.execPath, '-e', ''] };

/** What the suites share: inputs, the two programs, and the printing of results. */
export class Bench {
  constructor(
    readonly folder: string,
    readonly options: { from: string | undefined; hook: string; runs: number },
  ) {}

  /** The user's transcripts, or else generated ones, copied with fresh ids up to a size. With no size, once. */
  history(bytes?: number, { oneFile = false } = {}): string {
    const from = this.options.from ?? this.generated(TYPICAL);
    return this.cached(`history-${bytes ?? 'once'}-${oneFile}`, (into) => multiply(from, into, bytes, { oneFile }));
  }

  generated(shape: Shape): string {
    const name = `generated-${shape.sessions}-${shape.stopsEach}-${shape.calls}-${shape.resultBytes}-${shape.filler?.length}`;
    return this.cached(name, (into) => generate(into, shape));
  }

  stopscore(input: string, ...args: string[]): Contender {
    const command = [process.execPath, packagePath('dist/cli.js'), ...args, '--from', input, '--db', `${input}.db`];
    return { name: args.map(shortened).join(' '), command };
  }

  /** On an empty database. */
  cold(input: string, ...args: string[]): Contender {
    return { ...this.stopscore(input, ...args), prepare: () => rmSync(`${input}.db`, { force: true }) };
  }

  /** Its native binary, without the Node wrapper, and offline. */
  ccusage(input: string): Contender {
    const install = (into: string) => execFileSync('npm', ['install', '--silent', '--prefix', into, CCUSAGE]);
    const binary = `node_modules/@ccusage/ccusage-${process.platform}-${process.arch}/bin/ccusage`;
    const program = join(this.cached('ccusage', install), binary);
    chmodSync(program, 0o755);
    const command = [program, 'claude', 'weekly', '--offline', '--json', '--mode', 'display'];
    return { name: 'ccusage', command, env: { CLAUDE_CONFIG_DIR: input } };
  }

  /** Times commands in turn with a peer, and prints a row for each. `target` is the highest ratio that meets the goal. */
  compare(work: string, products: Contender[], peer: Contender, goal: { target?: number; runs?: number } = {}): void {
    const { target, runs = this.options.runs } = goal;
    const [theirs, ...timings] = measure(this.folder, runs, peer, ...products);
    for (const ours of timings) {
      const ratio = ours.ms / theirs.ms;
      const verdict = target === undefined ? '' : `${target} ${ratio <= target ? 'met' : '**missed**'}`;
      const memory = (ours.peakMB ?? 0) > MAX_PEAK_MB ? ` **over ${MAX_PEAK_MB} MB**` : '';
      const cells = [work, `\`${ours.name}\``, describe(ours) + memory, `${theirs.name}: ${describe(theirs)}`];
      console.log(`| ${[...cells, ratio.toPrecision(3), verdict].join(' | ')} |`);
    }
  }

  /** A folder that is made once, also across runs with `--keep`. */
  cached(name: string, make: (into: string) => unknown): string {
    const path = join(this.folder, name);
    if (existsSync(path)) return path;
    rmSync(`${path}.part`, { recursive: true, force: true });
    make(`${path}.part`);
    renameSync(`${path}.part`, path);
    return path;
  }
}

function shortened(word: string): string {
  if (/^[\da-f-]{36}$/.test(word)) return 'ID';
  return isAbsolute(word) ? basename(word) : word;
}

function describe({ ms, peakMB }: Timing): string {
  return `${ms.toFixed(0)} ms${peakMB === undefined ? '' : `, ${peakMB.toFixed(0)} MB`}`;
}
