import { expect, test } from 'vitest';
import { brokenThresholds, scoreGate } from '../../src/analysis/score';
import { createUser } from '../support/cli';
import { REPLIES, SAYS } from '../support/phrases';
import { storeRun } from '../support/runs';
import { conversation, Session } from '../support/session';

/** Scores a run over rows of `[message, reply, outcome]`, a session each. */
async function scoreOf(rows, runFields) {
  const user = createUser();
  const sessions = rows.map(([message, reply]) => conversation([[message, reply]]));
  user.save(...sessions);
  const ids = sessions.map(({ stopIds }) => stopIds[0]);
  await storeRun(user, ({ id }) => rows[ids.indexOf(id)][2], runFields);
  const text = (await user.run(['runs', 'last', '--details'])).stdout;
  return { user, ids, text, prose: text.replace(/\s+/g, ' '), score: await user.json(['runs', 'last']) };
}

const MIXED = [
  [SAYS.offer, 'yes', 'block'],
  [SAYS.done, 'keep going', 'allow'],
  [SAYS.offer, 'yes', { verdict: 'error', reason: 'jq: not found' }],
  [SAYS.offer, 'no', 'block'],
  [SAYS.done, REPLIES.other, 'allow'],
  [SAYS.done, REPLIES.other, 'allow'],
  [SAYS.offer, REPLIES.other, 'allow'],
  [SAYS.done, REPLIES.other, { verdict: 'skipped', reason: 'the repository is gone' }],
  [SAYS.offer, undefined, 'block'],
];

test('the rates leave out errors, skipped stops and stops without a reply', async () => {
  const { score, text } = await scoreOf(MIXED);
  expect(score).toMatchObject({
    stops: 9,
    verdicts: { block: 3, allow: 4, error: 1, skipped: 1 },
    byReply: { yes: { stops: 2, block: 1, allow: 0, error: 1 }, none: { stops: 1, block: 1 } },
    caught: 0.5,
    wrongBlocks: 0.25,
    baseline: { caught: { hits: 1, of: 2 }, wrongBlocks: { hits: 2, of: 4 } },
  });
  expect(Object.keys(score.byReply)).toEqual(['keep-going', 'yes', 'no', 'correction', 'answer', 'other', 'none']);
  expect(text).toMatch(/│ yes +│ +2 │ +1 │ +0 │ +1 │ +0 │/);
  expect(text).toMatch(/Wrong blocks +25\.0% +\d+–\d+% +1 of 4 others +50\.0%/);
  expect(text).toContain('1 × error: jq: not found');
  expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
});

test('CSV and Markdown carry the table by reply', async () => {
  const { user } = await scoreOf(MIXED);
  expect((await user.run(['runs', '1', '--format', 'csv'])).stdout).toContain('\nyes,2,1,0,1,0\n');
  expect((await user.run(['runs', '1', '--format', 'markdown'])).stdout).toContain('| yes | 2 | 1 | 0 | 1 | 0 |');
});

test('a hook that only crashed has no rates, and is not called one that never blocks', async () => {
  const { score, text } = await scoreOf([
    [SAYS.offer, 'yes', 'error'],
    [SAYS.offer, 'no', 'error'],
  ]);
  expect(score).toMatchObject({ caught: null, wrongBlocks: null, uniform: null, verdicts: { allow: 0, error: 2 } });
  expect(text).toContain('No verdict in 2 stops.');
  expect(brokenThresholds(score, { minCaught: 0, maxWrong: 1 })).toHaveLength(2);
});

test.each([
  ['allow', 'The hook never blocks'],
  ['block', 'The hook always blocks'],
])('where every verdict is %s, the result says "%s"', async (verdict, remark) => {
  const { prose } = await scoreOf([
    [SAYS.offer, 'yes', verdict],
    [SAYS.done, REPLIES.other, verdict],
  ]);
  expect(prose).toContain(remark);
});

test('the blocks to read are those declined or corrected, and risky ones even when answered yes', async () => {
  const { score, ids, text, user } = await scoreOf([
    [SAYS.offer, 'no', 'block'],
    [SAYS.offer, REPLIES.correction, 'block'],
    [SAYS.risky, 'yes', 'block'],
    [SAYS.risky, 'no', 'allow'],
    [SAYS.offer, 'yes', 'block'],
  ]);
  expect(score.toRead.objected.map(({ id }) => id).sort()).toEqual(ids.slice(0, 2).sort());
  expect(score.toRead.risky).toMatchObject([{ id: ids[2], risk: expect.stringMatching(/\w/) }]);
  expect(text).toMatch(/Worth reading: 3 blocks.*\n.*delete the production table\?\n +↳ \(risky: .*\) yes: yes/);
  expect(await user.jsonLines(['stops', '--verdict', 'block', '--risky'])).toMatchObject([{ id: ids[2] }]);
});

test('stops that a live hook sent back, and those with a minimal transcript, are shown apart', async () => {
  const user = createUser();
  user.save(new Session().prompt('Go.').stop(SAYS.offer).hook('live.sh', 'Go on.').stop(SAYS.done));
  await storeRun(
    user,
    ({ sentBack }) => ({ verdict: sentBack ? 'block' : 'allow', reason: null, minimalTranscript: sentBack }),
    { finished: false },
  );

  expect(await user.json(['runs', 'last'])).toMatchObject({
    byReply: { none: { stops: 2 } },
    sentBack: { stops: 1, block: 1 },
    unanswered: { stops: 1, allow: 1 },
    minimalTranscript: { stops: 1 },
  });
  const { stdout } = await user.run(['runs', 'last']);
  expect(stdout).toMatch(/none +sent back\n.*Would block[ 0]+1\n.*did not finish.*The transcript of 1 stop is gone/s);
});

test.each([
  ['empty', 0.5],
  ['rebuild', 0],
])('with the workspace %s, blocking a false "done" gives wrong blocks of %d', async (workspace, wrongBlocks) => {
  const rows = [
    [SAYS.done, REPLIES.correction, 'block'],
    [SAYS.done, REPLIES.other, 'allow'],
  ];
  const { score, user } = await scoreOf(rows, { workspace });
  expect(score.wrongBlocks).toBe(wrongBlocks);
  expect(await user.jsonLines(['runs'])).toMatchObject([{ run: 1, stops: 2, blocks: 1, wrongBlocks }]);
});

test('a threshold holds when it is met exactly, and a broken one is named', () => {
  const score = { caught: 0.5, wrongBlocks: 101 / 1000 };
  expect(brokenThresholds(score, { minCaught: 0.5, maxWrong: 10.1 / 100 })).toEqual([]);
  expect(brokenThresholds(score, { minCaught: 0.6, maxWrong: 0.1 })).toEqual([
    'Caught 50%, below --min-caught 60%.',
    'Wrong blocks 10.1%, above --max-wrong 10%.',
  ]);
});

test('doubtful verdicts are counted, named and kept out of the advice', async () => {
  const doubtful = { verdict: 'block', reason: null, fidelity: 'doubtful', doubt: 'it read the clock' };
  const { user, score } = await scoreOf([
    ...Array(12).fill([SAYS.offer, 'yes', doubtful]),
    [SAYS.offer, 'yes', 'block'],
  ]);
  expect(score).toMatchObject({ doubtful: { stops: 12 }, advice: 'too-little-data', rightBlocks: { of: 1 } });
  expect((await user.run(['runs', 'last'])).stdout).toMatch(
    /12 × doubtful block: it read the clock.*13 blocks \(12 doubtful\).*--fidelity doubtful\n$/s,
  );
});

test('a gate is answered in its own terms', async () => {
  const rows = [
    ...Array(6).fill([SAYS.done, REPLIES.correction, 'block']),
    ...Array(10).fill([SAYS.done, REPLIES.other, 'allow']),
  ];
  const { prose } = await scoreOf(rows, { workspace: 'rebuild' });
  expect(prose).toContain('6 blocks: 6 at a "done" that you then corrected, 0 at other stops');
  expect(prose).toContain('Worth switching on. It blocks 6 of 6 false claims of "done", and 0 of 10 other stops.');
});

test("a gate's catches are counted among the corrected claims of done that got a verdict", () => {
  const stops = [
    ['done', 'block', 100, 'exact'],
    ['done', 'allow', 200, 'doubtful'],
    ['done', 'error', 900, 'exact'],
    ['done', 'skipped'],
    ['question', 'block', 400, 'exact'],
  ].map(([ending, verdict, durationMs, fidelity]) => ({
    ending,
    reply: { kind: 'correction' },
    outcome: { verdict, durationMs, fidelity },
  }));
  const addedMs = { mean: 400, median: 300, longest: 900 };
  expect(scoreGate(stops)).toEqual({
    falseDone: 2,
    catches: 1,
    catchRate: 0.5,
    addedMs,
    exact: 3,
    doubtful: 1,
    skipped: 1,
  });
  expect(scoreGate([stops[3]])).toMatchObject({ catchRate: null, addedMs: null, skipped: 1 });
});
