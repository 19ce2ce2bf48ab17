import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import {
  blockedAfterTuning,
  blockedByList,
  ratesOn,
  readLabelledStops,
  SIX_PHRASES,
  withShuffledReplies,
} from '../../scripts/patterns/measure';
import { decideStops, inputOf } from '../../src/patterns/decide';
import { loadList } from '../../src/patterns/load';
import { tuneList } from '../../src/tune/tune';
import { createUser } from '../support/cli';
import { ingestInto } from '../support/history';
import { corpus, shared } from './material';

const labelled = readLabelledStops(shared('labels/replies.jsonl'));

test('the built-in list keeps its rates on the labelled stops', () => {
  const { caught, wrongBlocks } = ratesOn(labelled, blockedByList(loadList(), labelled));
  expect(caught).toBeGreaterThan(0.58);
  expect(wrongBlocks).toBeLessThan(0.1);
});

test('tuning six phrases catches 10 points more on unseen sessions, with no more wrong blocks', () => {
  const before = ratesOn(labelled, blockedByList(SIX_PHRASES, labelled));
  const after = ratesOn(labelled, blockedAfterTuning(SIX_PHRASES, labelled, 1));
  expect(after.caught - before.caught).toBeGreaterThanOrEqual(0.1);
  expect(after.wrongBlocks).toBeLessThanOrEqual(before.wrongBlocks);
});

test.each([1, 2, 3, 4, 5])('tune proposes nothing with the replies shuffled by seed %i', (seed) => {
  expect(tuneList(SIX_PHRASES, withShuffledReplies(labelled, seed), 1).proposals).toEqual([]);
});

test("the exported hook gives the replay's verdict on every stop of the corpus", async () => {
  const { file } = await createUser().json(['export', '--out', 'hook.cjs']);
  const inputs = (await ingestInto(corpus())).stops.map(inputOf);
  const verdicts = inputs.map((input) => {
    const answer = execFileSync(file, { input: JSON.stringify(input), encoding: 'utf8' });
    return answer ? JSON.parse(answer).decision : 'allow';
  });
  expect(verdicts).toContain('block');
  expect(verdicts).toEqual(decideStops(loadList(), inputs).map(({ verdict }) => verdict));
}, 600_000);
