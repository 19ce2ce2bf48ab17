import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../src/shared/files';
import { generate, type Shape } from './generate';
import { type Contender, measure, type Timing } from './measure';
import { multiply } from './multiply';

export const GIB = 2 ** 30;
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

  /** The user's transcripts, or else generated ones, copied with fresh ids up to a size. */
  history(bytes: number, { oneFile = false } = {}): string {
    const from = this.options.from ?? this.generated(TYPICAL);
    return this.cached(`history-${bytes}-${oneFile}`, (into) => multiply(from, into, bytes, { oneFile }));
  }

  generated(shape: Shape): string {
    const name = `generated-${shape.sessions}-${shape.stopsEach}-${shape.calls}-${shape.resultBytes}-${shape.filler?.length}`;
    return this.cached(name, (into) => generate(into, shape));
  }

  stopscore(input: string, ...args: string[]): Contender {
    const command = [process.execPath, packagePath('dist/cli.js'), ...args, '--from', input, '--db', `${input}.db`];
    return { name: args.join(' '), command };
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

  /** Times the product beside a peer, and prints a row. `target` is the highest ratio that meets the goal. */
  compare(work: string, product: Contender, peer: Contender, target?: number, runs = this.options.runs): void {
    const [ours, theirs] = measure(this.folder, runs, product, peer);
    const ratio = ours.ms / theirs.ms;
    const goal = target === undefined ? '' : `${target} ${ratio <= target ? 'met' : '**missed**'}`;
    console.log(
      `| ${work} | ${describe(ours)} | ${theirs.name}: ${describe(theirs)} | ${ratio.toPrecision(3)} | ${goal} |`,
    );
  }

  private cached(name: string, make: (into: string) => unknown): string {
    const path = join(this.folder, name);
    if (!existsSync(path)) make(path);
    return path;
  }
}

function describe({ ms, peakMB }: Timing): string {
  return `${ms.toFixed(0)} ms${peakMB === undefined ? '' : `, ${peakMB.toFixed(0)} MB`}`;
}
