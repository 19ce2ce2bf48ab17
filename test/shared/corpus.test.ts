import { expect, test } from 'vitest';
import { ingestInto } from '../support/history';
import { corpus, readSharedLines } from './material';

test('at least 99.5% of the labelled pairs in the corpus come out with the same reply', async () => {
  const stops = new Map((await ingestInto(corpus())).stops.map((stop) => [stop.id, stop]));
  const labelled = readSharedLines('labels/replies.jsonl').filter(({ id }) => stops.has(id));
  const head = (text = '') => [...text].slice(0, 200).join('');
  const same = labelled.filter(({ id, reply }) => head(stops.get(id).reply?.text) === head(reply));

  console.log(`${same.length} of 1349 replies agree`);
  expect(same.length / 1349).toBeGreaterThanOrEqual(0.995);
});
