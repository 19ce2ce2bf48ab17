import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, Command } from 'commander';
import { packagePath } from '../src/shared/files';
import { Bench } from './bench';
import { commands, replay, start } from './command-suites';
import { ingest, scaling, shapes } from './ingest-suites';

const SUITES = { ingest, commands, start, replay, shapes, scaling };

const program = new Command('npm run bench --')
  .description('Times stopscore beside its peers, as whole processes. `scaling` needs 12 GiB of disk.')
  .addArgument(
    new Argument('[suites...]', 'which to run').choices(Object.keys(SUITES)).default(Object.keys(SUITES), 'all'),
  )
  .option('--from <path>', 'real transcripts to make the input from (default: generated ones)')
  .option('--hook <script>', 'the script to replay', packagePath('examples/keep-going.sh'))
  .option('--runs <count>', 'timed runs of each command', '5')
  .option('--keep <folder>', 'make the inputs here and leave them, for the next run')
  .parse();

const { from, hook, runs, keep } = program.opts<{ from?: string; hook: string; runs: string; keep?: string }>();
const folder = keep ? resolve(keep) : mkdtempSync(join(tmpdir(), 'stopscore-bench-'));
mkdirSync(folder, { recursive: true });
const bench = new Bench(folder, { from: from && resolve(from), hook: resolve(hook), runs: Number(runs) });

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}\n`);
console.log('| Input | Command | stopscore | Beside it | Ratio | Target |\n|---|---|---|---|---|---|');
try {
  for (const suite of program.processedArgs[0] as (keyof typeof SUITES)[]) SUITES[suite](bench);
} finally {
  if (!keep) rmSync(folder, { recursive: true, force: true });
}
