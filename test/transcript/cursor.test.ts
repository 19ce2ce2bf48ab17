import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileWindow } from '../../src/transcript/file-window';
import { type Cursor, readTranscript } from '../../src/transcript/read-transcript';
import { createUser } from '../support/cli';
import { randomSession } from '../support/random-session';
import { conversation } from '../support/session';

/** Reads a file as it grows to each of these sizes, and keeps the results as ingest does. */
function readInSteps(path, sizes) {
  let found = [];
  let cursor: Cursor | undefined;
  let restarts = 0;
  for (const size of sizes) {
    const file = new FileWindow(path);
    found = found.filter(({ endOffset }) => endOffset <= cursor.offset);
    for (const chunk of readTranscript(file, size, cursor)) {
      if (chunk.restarted) restarts++;
      found = [...(chunk.restarted ? [] : found), ...chunk.stops, ...chunk.prompts];
      cursor = JSON.parse(JSON.stringify(chunk.cursor));
    }
    file.close();
  }
  return { found: found.sort((one, other) => one.endOffset - other.endOffset), restarts };
}

test('reading on from a cursor, cut at any byte, equals reading all at once', { timeout: 0 }, () => {
  const user = createUser();
  const property = fc.property(randomSession, fc.array(fc.noBias(fc.nat())), (session, cuts) => {
    const path = user.write('session.jsonl', session.text());
    const size = Buffer.byteLength(session.text());
    const sizes = cuts.map((cut) => cut % size).sort((one, other) => one - other);
    expect(readInSteps(path, [...sizes, size]).found).toEqual(readInSteps(path, [size]).found);
  });
  fc.assert(property, { seed: 20270104, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
});

test('a growing file is read from its start again only for a rewind to before the cursor', () => {
  const session = conversation([['One?', 'yes']]);
  const sizes = [];
  const grow = () => sizes.push(Buffer.byteLength(session.text()));
  for (let turn = 0; turn < 3; turn++) {
    grow(session.tool('Read', {}).stop('More?').add({ type: 'progress' }).hook('log.sh'));
    grow(session.prompt('yes'));
  }
  grow(session.stop('Done.').rewind(session.stopIds[0]).prompt('no'));
  const path = createUser().save(session);
  expect(readInSteps(path, sizes.slice(0, -1)).restarts).toBe(0);
  const { found, restarts } = readInSteps(path, sizes);
  expect([restarts, found.at(-1).anchor.stopId]).toEqual([1, session.stopIds[0]]);
});
