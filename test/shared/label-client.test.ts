import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { findUncertainPairs } from '../../src/labels/ask-model';
import { NEEDLESS_KINDS } from '../../src/shared/history';
import { openStore } from '../../src/store/database';
import { listStops } from '../../src/store/stops';
import { CLI, createUser } from '../support/cli';
import { conversation } from '../support/session';
import { clientBin, readSharedLines, shared } from './material';
import { say } from './scripted-client';

function needlessF1(kinds, rows) {
  const read = kinds.map((kind) => NEEDLESS_KINDS.includes(kind));
  const real = rows.map(({ kind }) => NEEDLESS_KINDS.includes(kind));
  const count = (flags) => flags.filter(Boolean).length;
  return (2 * count(read.map((flag, index) => flag && real[index]))) / (count(read) + count(real));
}

// The rows are for measuring only, so no assertion may print one.
test('through the real client, a model that answers with the true labels lifts the needless F1', async () => {
  const user = createUser();
  const rows = readSharedLines('labels/unread-replies.jsonl');
  const session = conversation(rows.map(({ message, reply }) => [message, reply]));
  user.save(session);
  const rowOf = new Map(session.stopIds.map((id, index) => [id, rows[index]]));
  async function measure() {
    const stops = (await user.jsonLines(['stops', '--reply', 'any'])).filter(({ id }) => rowOf.has(id));
    const truth = stops.map(({ id }) => rowOf.get(id));
    return {
      stops: stops.length,
      f1: needlessF1(
        stops.map(({ reply }) => reply.kind),
        truth,
      ),
    };
  }
  const before = await measure();

  const store = openStore(user.env.STOPSCORE_DB);
  const selection = { sources: [user.env.CLAUDE_CONFIG_DIR] };
  const trueKind = new Map(listStops(store, selection).map(({ id, reply }) => [reply?.id, rowOf.get(id)?.kind]));
  const kinds = findUncertainPairs(store, selection, {}).map(({ promptId }) => trueKind.get(promptId));
  store.close();
  const answers = Array.from({ length: Math.ceil(kinds.length / 20) }, (_, call) => {
    const batch = kinds.slice(call * 20, call * 20 + 20).map((kind, index) => [index + 1, kind]);
    return say(JSON.stringify(Object.fromEntries(batch)));
  });

  // A spending cap makes the calls run in the order of the script.
  const command = ['label', '--ask-model', '--yes', '--json', '--max-cost', '100'];
  const sources = ['--from', user.env.CLAUDE_CONFIG_DIR, '--db', user.env.STOPSCORE_DB];
  const script = user.write('script.json', JSON.stringify({ side: answers }));
  const printed = execFileSync(shared('client-mock/run'), [script, process.execPath, CLI, ...command, ...sources], {
    env: { PATH: `${clientBin()}:${process.env.PATH}` },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const after = await measure();

  console.log(
    `${kinds.length} of ${before.stops} replies sent: needless F1 ${before.f1.toFixed(3)} to ${after.f1.toFixed(3)}`,
  );
  expect(JSON.parse(printed)).toMatchObject({ labelled: kinds.length, left: 0, spent: { calls: answers.length } });
  expect(after.f1).toBeGreaterThan(Math.max(0.93, before.f1 + 0.05));
});
