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
  const script = bench.stopscore(input, 'replay', bench.options.hook, '--all');
  bench.compare('240 MB', [script], xargsOver(bench, input), { target: 1.15, runs: 1 });
  bench.compare('240 MB', [bench.stopscore(input, 'replay', '--all')], script, { target: 0.01, runs: 1 });

  const session = (stopsEach: number) => {
    const long = bench.generated({ sessions: 1, stopsEach, calls: 4, resultBytes: 3600 });
    return {
      ...bench.stopscore(long, 'replay', '--command', 'tail -n 1 "$(jq -r .transcript_path)"', '--all'),
      name: `a script, ${stopsEach} stops`,
    };
  };
  bench.compare('One session', [session(1000)], session(100), { target: 11, runs: 1 });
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

/** Every command on a long history, with its peak memory. */
export function commands(bench: Bench): void {
  const input = bench.generated({ sessions: 2500, stopsEach: 20, calls: 1, resultBytes: 600 });
  const { quick, slow } = prepareCommands(bench, input);
  bench.compare('50,000 stops', quick, BARE_NODE, { target: 5 });
  const coldScoreboard = { ...bench.cold(join(input, 'projects'), 'scoreboard', '--all'), name: 'a first scoreboard' };
  bench.compare('50,000 stops', slow, coldScoreboard, { target: 1, runs: 1 });
}

export function start(bench: Bench): void {
  const help = { name: '--help', command: [process.execPath, packagePath('dist/cli.js'), '--help'] };
  bench.compare('None', [help], BARE_NODE, { target: 2, runs: START_RUNS });

  const input = bench.generated({ sessions: 1, stopsEach: 20, calls: 3, resultBytes: 3600 });
  const { quick, slow } = prepareCommands(bench, input);
  bench.compare('20 stops', [...quick, ...slow], BARE_NODE);

  const script = bench.stopscore(input, 'replay', bench.options.hook, '--all');
  const large = { ...script, env: { CLAUDE_CONFIG_DIR: bench.cached('large-config', writeLargeConfig) } };
  const peer = { ...script, name: 'an empty one' };
  bench.compare('20 stops, 20,000 files in the config folder', [large], peer, { target: 1.2, runs: 3 });
}

/** The folders that grow in a config folder that has been in use for long. */
function writeLargeConfig(into: string): void {
  for (const folder of ['plugins/cache/tools', 'file-history', 'todos', 'shell-snapshots', 'debug']) {
    for (let index = 0; index < 4000; index++) {
      mkdirSync(join(into, folder, String(index % 100)), { recursive: true });
      writeFileSync(join(into, folder, String(index % 100), `${index}.txt`), 'x'.repeat(4000));
    }
  }
}

/** Stores two runs in a new database. The quick commands look up a few rows, and the slow ones go through all. */
function prepareCommands(bench: Bench, input: string): Record<'quick' | 'slow', Contender[]> {
  const list = join(bench.folder, 'list.txt');
  writeFileSync(list, 'shall i\nwant me to\n');
  execute(bench.folder, bench.cold(input, 'replay', list, '--all'));
  execute(bench.folder, bench.stopscore(input, 'replay', '--all'));
  const { id } = JSON.parse(
    execute(bench.folder, bench.stopscore(input, 'stops', '--limit=1', '--json'), 'pipe').stdout,
  );
  const contenders = (...lines: string[]) => lines.map((line) => bench.stopscore(input, ...line.split(' ')));
  return {
    quick: contenders(`show ${id}`, `label ${id} yes`, 'status', 'stops --run last --verdict block --reply no'),
    slow: contenders(
      ...['scoreboard --all', 'stops', 'stops --json', 'prompts --json', 'runs', 'compare 1 2 --all'],
      ...['audit', 'tune', 'replay', 'replay --all', 'report --all'],
    ),
  };
}
