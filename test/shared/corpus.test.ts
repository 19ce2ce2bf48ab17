import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findFiles } from '../../src/ingest/find-files';
import { createUser } from '../support/cli';
import { ingestInto } from '../support/history';
import { plainStops } from '../support/plain-reader';
import { corpus, readSharedLines } from './material';

test('at least 99.5% of the labelled pairs in the corpus come out with the same reply', async () => {
  const stops = new Map((await ingestInto(corpus())).stops.map((stop) => [stop.id, stop]));
  const labelled = readSharedLines('labels/replies.jsonl').filter(({ id }) => stops.has(id));
  const head = (text = '') => [...text].slice(0, 200).join('');
  const same = labelled.filter(({ id, reply }) => head(stops.get(id).reply?.text) === head(reply));

  console.log(`${same.length} of 1349 replies agree`);
  expect(same.length / 1349).toBeGreaterThanOrEqual(0.995);
});

test('skimming the corpus gives what parsing every line gives', async () => {
  const user = createUser();
  for (const { path } of findFiles([corpus()]).files) {
    // Two of its lines hold two records each.
    const lines = readFileSync(path, 'utf8')
      .replaceAll('}{"type":"file-history', '}\n{"type":"file-history')
      .trim()
      .split('\n');
    const { locations: _, damage: __, ...skimmed } = await ingestInto(path, ':memory:');
    const plain = plainStops(lines.map((line) => JSON.parse(line)));
    expect(new Map(skimmed.stops.map(({ id, message }) => [id, message])), path).toEqual(new Map(plain));

    // A leading space keeps a line from being skimmed.
    const indented = user.write('indented.jsonl', lines.map((line) => ` ${line}\n`).join(''));
    expect(await ingestInto(indented, ':memory:'), path).toMatchObject(skimmed);
  }
});
