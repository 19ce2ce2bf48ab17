import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { payloadText } from '../src/hooks/payload';
import { packagePath } from '../src/shared/files';
import { openStore } from '../src/store/database';
import { listStops } from '../src/store/stops';
import { BARE_NODE, type Bench } from './bench';
import { type Contender, execute } from './measure';

/** Starts are short, and need more runs for a steady median. */
const START_RUNS = 25;

export function replay(bench: Bench): void {
  const input = bench.history(240e6);
  execute(bench.folder, bench.stopscore(input, 'ingest'));
  const script = { ...bench.stopscore(input, 'replay', bench.options.hook, '--all'), name: 'the script' };
  bench.compare('Sandboxed replay of a script', script, xargsOver(bench, input), 1.15, 1);
  bench.compare('Replay of the built-in list', bench.stopscore(input, 'replay', '--all'), script, 0.01, 1);

  const session = (stopsEach: number) => {
    const long = bench.generated({ sessions: 1, stopsEach, calls: 4, resultBytes: 3600 });
    return {
      ...bench.stopscore(long, 'replay', '--command', 'tail -n 1 "$(jq -r .transcript_path)"', '--all'),
      name: 'a tenth',
    };
  };
  bench.compare('Replay of 1,000 stops in one session', session(1000), session(100), 11, 1);
}

/** The hook over ready-made payloads, on all cores, with no sandbox. */
function xargsOver(bench: Bench, input: string): Contender {
  const payloads = `${input}-payloads`;
  mkdirSync(payloads, { recursive: true });
  const store = openStore(`${input}.db`);
  for (const stop of listStops(store, { sources: [input] }))
    writeFileSync(join(payloads, stop.id), payloadText(stop, { transcriptPath: '' }));
  store.close();
  const line = `cd "$1" && ls | xargs -P ${availableParallelism()} -n 1 sh -c '"$0" < "$1" || true' "$2" 2>/dev/null`;
  return { name: 'xargs', command: ['sh', '-c', line, 'sh', payloads, bench.options.hook] };
}

export function commands(bench: Bench): void {
  const input = bench.generated({ sessions: 2500, stopsEach: 20, calls: 3, resultBytes: 3600 });
  const { id, quick, slow } = prepareCommands(bench, input);
  for (const args of [['show', id], ...quick]) {
    bench.compare(`50,000 stops: ${title(args)}`, bench.stopscore(input, ...args), BARE_NODE, 5, START_RUNS);
  }
  const coldIngest = bench.stopscore(input, 'ingest');
  const scratch = bench.cold(join(input, 'projects'), 'ingest');
  for (const args of slow) {
    bench.compare(
      `50,000 stops: ${title(args)}`,
      bench.stopscore(input, ...args),
      { ...scratch, name: coldIngest.name },
      1,
      3,
    );
  }
}

export function start(bench: Bench): void {
  const help = { name: '--help', command: [process.execPath, packagePath('dist/cli.js'), '--help'] };
  bench.compare('`--help`', help, BARE_NODE, 2, START_RUNS);

  const input = bench.generated({ sessions: 1, stopsEach: 20, calls: 3, resultBytes: 3600 });
  const { id, slow } = prepareCommands(bench, input);
  for (const args of [['scoreboard'], ['show', id], ['replay'], ...slow]) {
    bench.compare(`One small file: ${title(args)}`, bench.stopscore(input, ...args), BARE_NODE);
  }
}

/** Stores two runs, and gives the command lines to time. */
function prepareCommands(bench: Bench, input: string) {
  const list = join(bench.folder, 'list.txt');
  writeFileSync(list, 'shall i\nwant me to\n');
  const json = (...args: string[]) => execute(bench.folder, bench.stopscore(input, ...args, '--json'), 'pipe').stdout;
  const runs = [[list], []].map((hook) => String(JSON.parse(json('replay', ...hook, '--all')).run));
  return {
    id: String(JSON.parse(json('stops', '--limit', '1')).id),
    quick: [['stops', '--run', 'last', '--verdict', 'block', '--reply', 'no']],
    slow: [['stops'], ['stops', '--json'], ['compare', ...runs, '--all'], ['audit'], ['tune'], ['report']],
  };
}

function title([command, ...rest]: string[]): string {
  return `\`${command === 'show' ? 'show ID' : [command, ...rest].join(' ')}\``;
}
