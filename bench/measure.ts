import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Contender {
  name: string;
  command: string[];
  env?: Record<string, string>;
  /** Runs before each timing, and is not timed. */
  prepare?: () => void;
}

export interface Timing {
  name: string;
  /** The median. */
  ms: number;
  /** Missing where there is no GNU time. */
  peakMB: number | undefined;
}

const GNU_TIME = '/usr/bin/time';

/** Times whole processes, taking turns so that a busy moment hits all alike. A first round warms up and takes memory. */
export function measure<T extends Contender[]>(
  home: string,
  runs: number,
  ...contenders: T
): { [K in keyof T]: Timing } {
  const peaks = contenders.map((contender) => peakMegabytes(home, contender));
  const rounds = Array.from({ length: runs }, () => contenders.map((contender) => execute(home, contender).ms));
  return contenders.map(({ name }, index) => ({
    name,
    ms: median(rounds.map((round) => round[index] ?? 0)),
    peakMB: peaks[index],
  })) as { [K in keyof T]: Timing };
}

/** Runs a command in a bare environment with a scratch home. A failure ends the benchmark. */
export function execute(home: string, { command, env, prepare }: Contender, stdout: 'ignore' | 'pipe' = 'ignore') {
  prepare?.();
  const [program = '', ...args] = command;
  const bare = { PATH: process.env.PATH, HOME: home, CLAUDE_CONFIG_DIR: home, LANG: 'C.UTF-8', ...env };
  const start = performance.now();
  const result = spawnSync(program, args, {
    cwd: home,
    env: bare,
    stdio: ['ignore', stdout, 'pipe'],
    maxBuffer: 2 ** 30,
  });
  const ms = performance.now() - start;
  if (result.status !== 0) throw new Error(`${command.join(' ')} failed: ${result.error ?? result.stderr}`);
  return { ms, stdout: String(result.stdout) };
}

function peakMegabytes(home: string, contender: Contender): number | undefined {
  const log = join(home, 'peak.txt');
  const available = process.platform === 'linux' && existsSync(GNU_TIME);
  execute(home, {
    ...contender,
    command: [...(available ? [GNU_TIME, '-f', '%M', '-o', log] : []), ...contender.command],
  });
  return available ? (Number(readFileSync(log, 'utf8')) * 1024) / 1e6 : undefined;
}

function median(values: number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}
