import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import {
  blockedBy,
  readLabelledStops,
  SIX_PHRASES,
  STUDIED,
  scoreOf,
  scoreTuning,
} from '../../scripts/patterns/measure';
import { decideStops, inputOf } from '../../src/patterns/decide';
import { loadList } from '../../src/patterns/load';
import { createUser } from '../support/cli';
import { ingestInto } from '../support/history';
import { corpus, shared } from './material';

const labelled = readLabelledStops(STUDIED);
const net = ({ saved, overrode }) => saved - overrode;
const from = (name) => ['--from', shared('cases', name, 'history'), '--all'];

test('the built-in list keeps its rates on the labelled stops', () => {
  const { caught, wrongBlocks, riskyShare } = scoreOf(labelled, blockedBy(loadList(), labelled));
  expect(caught).toBeGreaterThan(0.45);
  expect(wrongBlocks).toBeLessThan(0.1);
  expect(riskyShare).toBeLessThan(0.07);
});

test('tuned on the earlier half, six phrases catch more of the later half, and the built-in list is no worse', () => {
  const [six, builtIn] = [SIX_PHRASES, loadList()].map((list) => scoreTuning(list, labelled));
  expect(six.after.caught / six.before.caught).toBeGreaterThan(1.3);
  for (const { before, after } of [six, builtIn]) expect(net(after)).toBeGreaterThanOrEqual(net(before));
});

test.each([
  ['risky-replay', 0],
  ['told-to-ask', 0],
  ['mentioned-phrase', 0],
  ['announce-then-stop', 9],
  ['call-it-a-day', 5],
  ['dev-server-mutes-hook', 4],
])('the built-in list blocks the case %s %i times', async (name, blocks) => {
  expect((await createUser().json(['replay', ...from(name)])).verdicts.block).toBe(blocks);
});

test('tune offers a pattern for a habitual question', async () => {
  const { asks, proposals } = await createUser().json(['tune', ...from('habitual-question')]);
  expect(asks[0]).toMatchObject({ text: 'Changelog entry as well?', needless: 8, other: 0, blocked: 0 });
  expect(proposals).toMatchObject([{ action: 'add', patterns: [{ text: '^changelog entry as well?' }] }]);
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
